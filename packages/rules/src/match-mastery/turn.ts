import type { Seat } from "../game.ts";
import type { Pair } from "../pack.ts";
import { announce, announceWithSecret, type Draft } from "../transition.ts";
import {
  bySide,
  type Card,
  type Cards,
  countCards,
  listCards,
  NO_CARDS,
  opposite,
  type Side,
  samePair,
  withCard,
  withoutCard,
} from "./cards.ts";
import { endPlay } from "./ending.ts";
import { noteMisses } from "./misses.ts";
import type { TurnMove } from "./moves.ts";
import type { MatchMastery, State } from "./types.ts";

export const MATCHES_A_TURN = 3;

export const NEW_TURN = { claiming: true, played: { name: 0, meaning: 0 }, reshuffled: NO_CARDS } as const;

/** Seats are numbered clockwise, so the player on the right has the number before. */
export function seatOnRight(seat: Seat, seats: number): Seat {
  return (seat + seats - 1) % seats;
}

/** The move must be legal. */
export function playTurn(draft: Draft<MatchMastery>, move: TurnMove): void {
  if (move.type === "claim") claim(draft, { name: move.name, meaning: move.meaning });
  else if (move.type === "match") match(draft, move.side, { name: move.name, meaning: move.meaning });
  else if (move.type === "lay") lay(draft, move);
  else if (move.type === "duplicateShuffle") duplicateShuffle(draft, move);
  else endTurn(draft);
}

function claim(draft: Draft<MatchMastery>, pair: Pair): void {
  const { state } = draft;
  if (!attempt(draft, pair)) state.claiming = false;
  else state.middle = withoutCard(withoutCard(state.middle, "name", pair.name), "meaning", pair.meaning);
}

function match(draft: Draft<MatchMastery>, side: Side, pair: Pair): void {
  const { state } = draft;
  const other = opposite(side);
  playFromHand(draft, side, pair[side]);
  const right = attempt(draft, pair, side);
  state.middle = right
    ? withoutCard(state.middle, other, pair[other])
    : withCard(state.middle, side, pair[side]);
  const matches = state.played.name + state.played.meaning;
  if (!right || matches === MATCHES_A_TURN || countCards(activeHand(state)) === 0) endTurn(draft);
}

/** Scores a right pair or notes a wrong one, and says which it was. `side` is the card from the hand, if any. */
function attempt(draft: Draft<MatchMastery>, pair: Pair, side?: Side): boolean {
  const { state } = draft;
  const seat = state.active;
  const right = state.answers.some((answer) => samePair(answer, pair));
  if (right) {
    state.collected = [...state.collected, { seat, ...pair }];
    state.scores = state.scores.with(seat, (state.scores[seat] as number) + 1);
  } else {
    noteMisses(
      draft,
      seat,
      "mistaken",
      ({ name, meaning }) => name === pair.name || meaning === pair.meaning,
    );
  }
  const type = right ? "matched" : "missed";
  announce(draft, side ? { type, seat, side, ...pair } : { type, seat, ...pair });
  return right;
}

/** Picks out the pairs of which a seat holds one half while the other is in the middle. */
export function matchesOpenTo({ hands, middle }: State, seat: Seat): (pair: Pair) => boolean {
  const hand = hands[seat] as Cards;
  return ({ name, meaning }) =>
    (hand.name.includes(name) && middle.meaning.includes(meaning)) ||
    (hand.meaning.includes(meaning) && middle.name.includes(name));
}

function lay(draft: Draft<MatchMastery>, { side, text }: Card): void {
  const { active: seat, middle } = draft.state;
  noteMisses(draft, seat, "overlooked", matchesOpenTo(draft.state, seat));
  playFromHand(draft, side, text);
  draft.state.middle = withCard(middle, side, text);
  announce(draft, { type: "laid", seat, side, text });
  endTurn(draft);
}

function duplicateShuffle(draft: Draft<MatchMastery>, { side, text }: Card): void {
  const { state, random } = draft;
  const seat = state.active;
  const deck = state.decks[side];
  const [drawn = text, ...rest] = deck.toSpliced(random.below(deck.length + 1), 0, text);
  state.decks = { ...state.decks, [side]: rest };
  state.hands = state.hands.with(seat, withCard(withoutCard(activeHand(state), side, text), side, drawn));
  state.reshuffled = withCard(state.reshuffled, side, text);
  announceWithSecret(draft, { type: "reshuffled", seat, side }, { drawn });
}

function endTurn(draft: Draft<MatchMastery>): void {
  const { state } = draft;
  const { active: seat, decks, played } = state;
  const hand = activeHand(state);
  const drawn = bySide((side) => decks[side].slice(0, played[side]));
  const refilled = bySide((side) => (drawn[side].length > 0 ? [...hand[side], ...drawn[side]] : hand[side]));
  state.turn++;
  state.decks = bySide((side) => decks[side].slice(played[side]));
  state.hands = state.hands.with(seat, refilled);
  state.active = seatOnRight(seat, state.hands.length);
  Object.assign(state, NEW_TURN);
  const count = countCards(drawn);
  if (state.hands.every((held) => countCards(held) === 0)) endPlay(draft);
  // A play that ends the turn by itself, and draws nothing, leaves nothing more to say.
  else if (count > 0 || draft.events.length === 0)
    announceWithSecret(draft, { type: "ended", seat, count }, { drawn: listCards(drawn) });
}

function activeHand(state: State): Cards {
  return state.hands[state.active] as Cards;
}

function playFromHand({ state }: Draft<MatchMastery>, side: Side, text: string): void {
  state.hands = state.hands.with(state.active, withoutCard(activeHand(state), side, text));
  state.played = { ...state.played, [side]: state.played[side] + 1 };
  state.claiming = false;
}
