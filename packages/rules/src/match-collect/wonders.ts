import type { CardId } from "../deck.ts";
import { announce, announceWithSecret, type Draft } from "../transition.ts";
import {
  addToHand,
  changePlayer,
  removeFromHand,
  secretOf,
  setDeck,
  takeFromDeck,
  without,
} from "./hands-and-deck.ts";
import { GUIDE } from "./move-kinds.ts";
import type { MoveOf, WonderMove } from "./moves.ts";
import { endTurn } from "./round.ts";
import { closeMelding, drawFromDeck, namePlace } from "./turn.ts";
import { type MatchCollect, playerAt } from "./types.ts";

export function playWonder(draft: Draft<MatchCollect>, move: WonderMove): void {
  closeMelding(draft);
  const seat = draft.state.board.active;
  removeFromHand(draft, seat, [move.card]);
  changePlayer(draft, seat, { wonders: [...playerAt(draft.state.board, seat).wonders, move.card] });
  draft.state.board.phase = "discard";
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

function show(draft: Draft<MatchCollect>, shown: readonly CardId[]): void {
  const seat = draft.state.board.active;
  draft.state.secrets = draft.state.secrets.with(seat, { hand: secretOf(draft.state, seat).hand, shown });
}

function look(draft: Draft<MatchCollect>): void {
  const cards = takeFromDeck(draft, GUIDE.shows);
  show(draft, cards);
  draft.state.board.phase = "guide";
  announceWithSecret(
    draft,
    { type: "looked", seat: draft.state.board.active, count: cards.length },
    { cards },
  );
}

export function keep(draft: Draft<MatchCollect>, move: MoveOf<"keep">): void {
  const seat = draft.state.board.active;
  const { cards, back = without(secretOf(draft.state, seat).shown, cards) } = move;
  show(draft, []);
  addToHand(draft, seat, cards);
  setDeck(draft, [...back, ...draft.state.deck]);
  draft.state.board.phase = "discard";
  announceWithSecret(
    draft,
    { type: "kept", seat, count: cards.length, returned: back.length },
    { cards, back },
  );
}

function shelterHand(draft: Draft<MatchCollect>): void {
  changePlayer(draft, draft.state.board.active, { sheltered: true });
  announce(draft, { type: "sheltered", seat: draft.state.board.active });
}

function retrieve(draft: Draft<MatchCollect>, cards: readonly CardId[]): void {
  if (cards.length === 0) return;
  draft.state.board.pile = without(draft.state.board.pile, cards);
  addToHand(draft, draft.state.board.active, cards);
  announce(draft, { type: "retrieved", seat: draft.state.board.active, cards });
}

function offer(draft: Draft<MatchCollect>, cards: readonly CardId[]): void {
  if (cards.length === 0) return;
  removeFromHand(draft, draft.state.board.active, cards);
  draft.state.board.pile = [...draft.state.board.pile, ...cards];
  announce(draft, { type: "offered", seat: draft.state.board.active, cards });
}

function trade(draft: Draft<MatchCollect>, give: readonly CardId[]): void {
  if (give.length === 0) return;
  // Taken first, so that a reshuffle cannot deal the traded cards straight back.
  const cards = takeFromDeck(draft, give.length);
  offer(draft, give);
  addToHand(draft, draft.state.board.active, cards);
  announceWithSecret(
    draft,
    { type: "traded", seat: draft.state.board.active, count: cards.length },
    { cards },
  );
}
