import type { Env, Seat, Step } from "../game.ts";
import type { Pair } from "../pack.ts";
import { type Told, tell } from "../told.ts";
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
import type { Event, MatchMastery, State } from "./types.ts";

export const MATCHES_A_TURN = 3;

export const NEW_TURN = { claiming: true, played: { name: 0, meaning: 0 }, reshuffled: NO_CARDS } as const;

/** Seats are numbered clockwise, so the player on the right has the number before. */
export function seatOnRight(seat: Seat, seats: number): Seat {
  return (seat + seats - 1) % seats;
}

/** The move must be legal. */
export function playTurn(state: State, move: TurnMove, env: Env): Step<MatchMastery> {
  switch (move.type) {
    case "claim":
      return claim(state, { name: move.name, meaning: move.meaning });
    case "match":
      return match(state, move.side, { name: move.name, meaning: move.meaning }, env);
    case "lay":
      return lay(state, move, env);
    case "duplicateShuffle":
      return duplicateShuffle(state, move, env);
    case "endTurn":
      return endTurn(state, [], env);
  }
}

function claim(state: State, pair: Pair): Step<MatchMastery> {
  const attempt = { seat: state.active, ...pair };
  if (!isMatch(state, pair))
    return {
      state: { ...noteMistake(state, pair), claiming: false },
      events: [tell({ type: "missed", ...attempt })],
    };
  const middle = withoutCard(withoutCard(state.middle, "name", pair.name), "meaning", pair.meaning);
  return { state: collect(state, pair, middle), events: [tell({ type: "matched", ...attempt })] };
}

function match(state: State, side: Side, pair: Pair, env: Env): Step<MatchMastery> {
  const attempt = { seat: state.active, side, ...pair };
  const played = playFromHand(state, side, pair[side]);
  if (!isMatch(state, pair)) {
    const left = { ...noteMistake(played, pair), middle: withCard(state.middle, side, pair[side]) };
    return endTurn(left, [tell({ type: "missed", ...attempt })], env);
  }
  const other = opposite(side);
  const next = collect(played, pair, withoutCard(state.middle, other, pair[other]));
  const events = [tell<Event>({ type: "matched", ...attempt })];
  const done =
    next.played.name + next.played.meaning === MATCHES_A_TURN || countCards(activeHand(next)) === 0;
  return done ? endTurn(next, events, env) : { state: next, events };
}

function lay(state: State, { side, text }: Card, env: Env): Step<MatchMastery> {
  const { active, middle } = state;
  const hand = activeHand(state);
  const noted = noteMisses(
    state,
    active,
    "overlooked",
    ({ name, meaning }) =>
      (hand.name.includes(name) && middle.meaning.includes(meaning)) ||
      (hand.meaning.includes(meaning) && middle.name.includes(name)),
  );
  const next = { ...playFromHand(noted, side, text), middle: withCard(middle, side, text) };
  return endTurn(next, [tell({ type: "laid", seat: active, side, text })], env);
}

function duplicateShuffle(state: State, { side, text }: Card, { random }: Env): Step<MatchMastery> {
  const seat = state.active;
  const deck = state.decks[side];
  const [drawn = text, ...rest] = deck.toSpliced(random.below(deck.length + 1), 0, text);
  const event = { type: "reshuffled", seat, side } as const;
  return {
    state: {
      ...state,
      decks: { ...state.decks, [side]: rest },
      hands: state.hands.with(seat, withCard(withoutCard(activeHand(state), side, text), side, drawn)),
      reshuffled: withCard(state.reshuffled, side, text),
    },
    events: [tell<Event>(event, { [seat]: { ...event, drawn } })],
  };
}

function endTurn(state: State, before: readonly Told<Event>[], env: Env): Step<MatchMastery> {
  const { active: seat, decks, played } = state;
  const hand = activeHand(state);
  const drawn = bySide((side) => decks[side].slice(0, played[side]));
  const next: State = {
    ...state,
    turn: state.turn + 1,
    decks: bySide((side) => decks[side].slice(played[side])),
    hands: state.hands.with(
      seat,
      bySide((side) => (drawn[side].length > 0 ? [...hand[side], ...drawn[side]] : hand[side])),
    ),
    active: seatOnRight(seat, state.hands.length),
    ...NEW_TURN,
  };
  if (next.hands.every((held) => countCards(held) === 0)) {
    const ending = endPlay(next, env);
    return { state: ending.state, events: [...before, ...ending.events] };
  }
  const count = countCards(drawn);
  // A play that ends the turn by itself, and draws nothing, leaves nothing more to say.
  if (count === 0 && before.length > 0) return { state: next, events: before };
  const ended = { type: "ended", seat, count } as const;
  return {
    state: next,
    events: [...before, tell<Event>(ended, { [seat]: { ...ended, drawn: listCards(drawn) } })],
  };
}

function activeHand(state: State): Cards {
  return state.hands[state.active] as Cards;
}

function isMatch(state: State, pair: Pair): boolean {
  return state.answers.some((answer) => samePair(answer, pair));
}

function noteMistake(state: State, { name, meaning }: Pair): State {
  return noteMisses(
    state,
    state.active,
    "mistaken",
    (pair) => pair.name === name || pair.meaning === meaning,
  );
}

function playFromHand(state: State, side: Side, text: string): State {
  return {
    ...state,
    hands: state.hands.with(state.active, withoutCard(activeHand(state), side, text)),
    played: { ...state.played, [side]: state.played[side] + 1 },
    claiming: false,
  };
}

function collect(state: State, pair: Pair, middle: Cards): State {
  const seat = state.active;
  return {
    ...state,
    middle,
    collected: [...state.collected, { seat, ...pair }],
    scores: state.scores.with(seat, (state.scores[seat] as number) + 1),
  };
}
