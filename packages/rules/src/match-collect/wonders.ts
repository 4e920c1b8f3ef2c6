import type { CardId } from "../deck.ts";
import type { Seat } from "../game.ts";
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
  const { board } = draft.state;
  const seat = board.active;
  removeFromHand(draft, seat, [move.card]);
  changePlayer(draft, seat, { wonders: [...playerAt(board, seat).wonders, move.card] });
  board.phase = "discard";
  announce(draft, { type: "played", seat, card: move.card });
  if (move.type === "gate") endTurn(draft, seat, false);
  else if (move.type === "guide") look(draft, seat);
  else if (move.type === "trade") trade(draft, seat, move.give);
  else if (move.type === "messenger") {
    if (!namePlace(draft, move.place, false)) drawFromDeck(draft);
  } else if (move.type === "offering") {
    retrieve(draft, seat, move.take);
    offer(draft, seat, move.give);
  } else if (move.take === undefined) shelterHand(draft, seat);
  else retrieve(draft, seat, [move.take]);
}

function show({ state }: Draft<MatchCollect>, seat: Seat, shown: readonly CardId[]): void {
  state.secrets = state.secrets.with(seat, { hand: secretOf(state, seat).hand, shown });
}

function look(draft: Draft<MatchCollect>, seat: Seat): void {
  const cards = takeFromDeck(draft, GUIDE.shows);
  show(draft, seat, cards);
  draft.state.board.phase = "guide";
  announceWithSecret(draft, { type: "looked", seat, count: cards.length }, { cards });
}

export function keep(draft: Draft<MatchCollect>, move: MoveOf<"keep">): void {
  const { state } = draft;
  const seat = state.board.active;
  const { cards, back = without(secretOf(state, seat).shown, cards) } = move;
  show(draft, seat, []);
  addToHand(draft, seat, cards);
  setDeck(draft, [...back, ...state.deck]);
  state.board.phase = "discard";
  const kept = { type: "kept", seat, count: cards.length, returned: back.length } as const;
  announceWithSecret(draft, kept, { cards, back });
}

function shelterHand(draft: Draft<MatchCollect>, seat: Seat): void {
  changePlayer(draft, seat, { sheltered: true });
  announce(draft, { type: "sheltered", seat });
}

function retrieve(draft: Draft<MatchCollect>, seat: Seat, cards: readonly CardId[]): void {
  if (cards.length === 0) return;
  draft.state.board.pile = without(draft.state.board.pile, cards);
  addToHand(draft, seat, cards);
  announce(draft, { type: "retrieved", seat, cards });
}

function offer(draft: Draft<MatchCollect>, seat: Seat, cards: readonly CardId[]): void {
  if (cards.length === 0) return;
  removeFromHand(draft, seat, cards);
  draft.state.board.pile = [...draft.state.board.pile, ...cards];
  announce(draft, { type: "offered", seat, cards });
}

function trade(draft: Draft<MatchCollect>, seat: Seat, give: readonly CardId[]): void {
  if (give.length === 0) return;
  // Taken first, so that a reshuffle cannot deal the traded cards straight back.
  const cards = takeFromDeck(draft, give.length);
  offer(draft, seat, give);
  addToHand(draft, seat, cards);
  announceWithSecret(draft, { type: "traded", seat, count: cards.length }, { cards });
}
