import type { Env, Step, Terms } from "../game.ts";
import type { Pair } from "../pack.ts";
import { shuffled } from "../random.ts";
import { speltAlike } from "../spelt-alike.ts";
import { announce, transition } from "../transition.ts";
import { bySide, NO_CARDS, samePair } from "./cards.ts";
import type { Options } from "./moves.ts";
import { NEW_TURN } from "./turn.ts";
import type { MatchMastery, State } from "./types.ts";

const FULL_HAND = 5;

/** The cards in each deck: one for every pair, and a duplicate for a third of them. */
function deckSize(pairs: number): number {
  return pairs + Math.floor(pairs / 3);
}

/** How many names, and as many meanings, each player is dealt: five, or what leaves a third of the deck. */
function handSize(pairs: number, seats: number): number {
  const dealable = Math.floor((2 * deckSize(pairs)) / 3);
  return Math.max(1, Math.min(FULL_HAND, Math.floor(dealable / seats)));
}

export function setup(revision: 1 | 2, terms: Terms<Options>, env: Env): Step<MatchMastery> {
  const { options, seats, people, pack } = terms;
  const { random } = env;
  if (!pack) throw new TypeError("Match Mastery needs a pack.");
  const pairs = revision === 1 ? pack.pairs : speltAlike(pack.pairs);
  const chosen = shuffled(pairs, random).slice(0, options.pairs);
  const printed = [...chosen, ...chosen].slice(0, deckSize(chosen.length));
  const decks = bySide((side) => shuffled(printed, random).map((pair) => pair[side]));
  const each = handSize(chosen.length, seats);
  const hands = Array.from({ length: seats }, (_, seat) =>
    bySide((side) => decks[side].slice(seat * each, (seat + 1) * each)),
  );
  const names = new Set(chosen.map((pair) => pair.name));
  const first = random.below(seats);
  const state: State = {
    ...(revision === 1 ? {} : { revision }),
    phase: "play",
    turn: 1,
    pairs: distinct(chosen),
    answers: pairs.filter((pair) => names.has(pair.name)),
    decks: bySide((side) => decks[side].slice(seats * each)),
    hands,
    middle: NO_CARDS,
    collected: [],
    scores: hands.map(() => 0),
    misses: hands.map(() => ({ mistaken: [], overlooked: [] })),
    people,
    active: first,
    ...NEW_TURN,
  };
  return transition<MatchMastery>(state, env, (draft) => announce(draft, { type: "dealt", first, each }));
}

function distinct(pairs: readonly Pair[]): Pair[] {
  return pairs.filter((pair, index) => pairs.findIndex((other) => samePair(pair, other)) === index);
}
