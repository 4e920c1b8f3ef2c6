import type { CardId } from "../deck.ts";
import type { Seat } from "../game.ts";
import { shuffled } from "../random.ts";
import { announce, type Draft } from "../transition.ts";
import { type MatchCollect, type Player, playerAt, type Secret, type State } from "./types.ts";

export function secretOf(state: State, seat: Seat): Secret {
  return state.secrets[seat] as Secret;
}

export function without(cards: readonly CardId[], removed: readonly CardId[]): CardId[] {
  return cards.filter((id) => !removed.includes(id));
}

export function changePlayer(draft: Draft<MatchCollect>, seat: Seat, change: Partial<Player>): void {
  const { board } = draft.state;
  board.players = board.players.with(seat, { ...playerAt(board, seat), ...change });
}

function setHand(draft: Draft<MatchCollect>, seat: Seat, hand: readonly CardId[]): void {
  draft.state.secrets = draft.state.secrets.with(seat, { hand, shown: secretOf(draft.state, seat).shown });
  changePlayer(draft, seat, { handSize: hand.length });
}

export function addToHand(draft: Draft<MatchCollect>, seat: Seat, cards: readonly CardId[]): void {
  setHand(draft, seat, [...secretOf(draft.state, seat).hand, ...cards]);
}

export function removeFromHand(draft: Draft<MatchCollect>, seat: Seat, cards: readonly CardId[]): void {
  setHand(draft, seat, without(secretOf(draft.state, seat).hand, cards));
}

export function setDeck(draft: Draft<MatchCollect>, deck: readonly CardId[]): void {
  draft.state.deck = deck;
  draft.state.board.deckSize = deck.length;
}

/** If the deck is short of `needed` cards and the table reshuffles, puts the pile beneath it, all but the top card. */
export function refill(draft: Draft<MatchCollect>, needed: number): void {
  const { pile, reshuffle } = draft.state.board;
  if (draft.state.deck.length >= needed || !reshuffle || pile.length < 2) return;
  setDeck(draft, [...draft.state.deck, ...shuffled(pile.slice(0, -1), draft.random)]);
  draft.state.board.pile = pile.slice(-1);
  announce(draft, { type: "reshuffled", count: pile.length - 1 });
}

/** Takes `count` cards off the deck, or as many as there are. */
export function takeFromDeck(draft: Draft<MatchCollect>, count: number): CardId[] {
  refill(draft, count);
  const cards = draft.state.deck.slice(0, count);
  setDeck(draft, draft.state.deck.slice(count));
  return cards;
}
