import type { CardId } from "../deck.ts";
import type { Seat, Step } from "../game.ts";
import { type Random, shuffled } from "../random.ts";
import { type Told, tell } from "../told.ts";
import type { Event } from "./events.ts";
import { type Board, type MatchCollect, type Player, playerAt, type Secret, type State } from "./types.ts";

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** The next state while one move is worked out. Its fields are replaced, never what they point to. */
export interface Draft extends Writable<State> {
  board: Writable<Board>;
  readonly events: Told<Event>[];
  readonly random: Random;
}

export function draftOf({ board, secrets, deck, turn, turnsThisRound }: State, random: Random): Draft {
  return { board: { ...board }, secrets, deck, turn, turnsThisRound, events: [], random };
}

export function stepOf({ board, secrets, deck, turn, turnsThisRound, events }: Draft): Step<MatchCollect> {
  return { state: { board, secrets, deck, turn, turnsThisRound }, events };
}

export function announce(draft: Draft, event: Event): void {
  draft.events.push(tell(event));
}

/** Announces an event, adding `hidden` for the active seat alone. */
export function confide<Public extends Event>(draft: Draft, event: Public, hidden: object): void {
  draft.events.push(tell(event, { [draft.board.active]: { ...event, ...hidden } }));
}

export function secretOf(state: State, seat: Seat): Secret {
  return state.secrets[seat] as Secret;
}

export function without(cards: readonly CardId[], removed: readonly CardId[]): CardId[] {
  return cards.filter((id) => !removed.includes(id));
}

export function changePlayer(draft: Draft, seat: Seat, change: Partial<Player>): void {
  draft.board.players = draft.board.players.with(seat, { ...playerAt(draft.board, seat), ...change });
}

function setHand(draft: Draft, seat: Seat, hand: readonly CardId[]): void {
  draft.secrets = draft.secrets.with(seat, { hand, shown: secretOf(draft, seat).shown });
  changePlayer(draft, seat, { handSize: hand.length });
}

export function addToHand(draft: Draft, seat: Seat, cards: readonly CardId[]): void {
  setHand(draft, seat, [...secretOf(draft, seat).hand, ...cards]);
}

export function removeFromHand(draft: Draft, seat: Seat, cards: readonly CardId[]): void {
  setHand(draft, seat, without(secretOf(draft, seat).hand, cards));
}

export function setDeck(draft: Draft, deck: readonly CardId[]): void {
  draft.deck = deck;
  draft.board.deckSize = deck.length;
}

/** If the deck is short of `needed` cards and the table reshuffles, puts the pile beneath it, all but the top card. */
export function refill(draft: Draft, needed: number): void {
  const { pile, reshuffle } = draft.board;
  if (draft.deck.length >= needed || !reshuffle || pile.length < 2) return;
  setDeck(draft, [...draft.deck, ...shuffled(pile.slice(0, -1), draft.random)]);
  draft.board.pile = pile.slice(-1);
  announce(draft, { type: "reshuffled", count: pile.length - 1 });
}

/** Lifts `count` cards off the deck, or as many as there are. */
export function lift(draft: Draft, count: number): CardId[] {
  refill(draft, count);
  const cards = draft.deck.slice(0, count);
  setDeck(draft, draft.deck.slice(count));
  return cards;
}
