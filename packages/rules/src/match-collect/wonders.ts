import type { CardId } from "../deck.ts";
import { GUIDE } from "./allowed.ts";
import {
  addToHand,
  announce,
  changePlayer,
  confide,
  type Draft,
  lift,
  removeFromHand,
  secretOf,
  setDeck,
  without,
} from "./draft.ts";
import type { MoveOf, WonderMove } from "./moves.ts";
import { endTurn } from "./round.ts";
import { closeMelding, drawFromDeck, namePlace } from "./turn.ts";
import { playerAt } from "./types.ts";

export function playWonder(draft: Draft, move: WonderMove): void {
  closeMelding(draft);
  const seat = draft.board.active;
  removeFromHand(draft, seat, [move.card]);
  changePlayer(draft, seat, { wonders: [...playerAt(draft.board, seat).wonders, move.card] });
  draft.board.phase = "discard";
  announce(draft, { type: "played", seat, card: move.card });
  switch (move.type) {
    case "gate":
      endTurn(draft, seat, false);
      break;
    case "messenger":
      if (!namePlace(draft, move.place, false)) drawFromDeck(draft);
      break;
    case "guide":
      look(draft);
      break;
    case "shelter":
      if (move.take === undefined) shelterHand(draft);
      else retrieve(draft, [move.take]);
      break;
    case "offering":
      retrieve(draft, move.take);
      offer(draft, move.give);
      break;
    case "trade":
      trade(draft, move.give);
  }
}

function show(draft: Draft, shown: readonly CardId[]): void {
  const seat = draft.board.active;
  draft.secrets = draft.secrets.with(seat, { hand: secretOf(draft, seat).hand, shown });
}

function look(draft: Draft): void {
  const cards = lift(draft, GUIDE.shows);
  show(draft, cards);
  draft.board.phase = "guide";
  confide(draft, { type: "looked", seat: draft.board.active, count: cards.length }, { cards });
}

export function keep(draft: Draft, move: MoveOf<"keep">): void {
  const seat = draft.board.active;
  const { cards, back = without(secretOf(draft, seat).shown, cards) } = move;
  show(draft, []);
  addToHand(draft, seat, cards);
  setDeck(draft, [...back, ...draft.deck]);
  draft.board.phase = "discard";
  confide(draft, { type: "kept", seat, count: cards.length, returned: back.length }, { cards, back });
}

function shelterHand(draft: Draft): void {
  changePlayer(draft, draft.board.active, { sheltered: true });
  announce(draft, { type: "sheltered", seat: draft.board.active });
}

function retrieve(draft: Draft, cards: readonly CardId[]): void {
  if (cards.length === 0) return;
  draft.board.pile = without(draft.board.pile, cards);
  addToHand(draft, draft.board.active, cards);
  announce(draft, { type: "retrieved", seat: draft.board.active, cards });
}

function offer(draft: Draft, cards: readonly CardId[]): void {
  if (cards.length === 0) return;
  removeFromHand(draft, draft.board.active, cards);
  draft.board.pile = [...draft.board.pile, ...cards];
  announce(draft, { type: "offered", seat: draft.board.active, cards });
}

function trade(draft: Draft, give: readonly CardId[]): void {
  if (give.length === 0) return;
  // Lifted first, so that a reshuffle cannot deal the traded cards straight back.
  const cards = lift(draft, give.length);
  offer(draft, give);
  addToHand(draft, draft.board.active, cards);
  confide(draft, { type: "traded", seat: draft.board.active, count: cards.length }, { cards });
}
