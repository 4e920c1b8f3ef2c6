import type { PairTry, Seat } from "../game.ts";
import type { Pair } from "../pack.ts";
import { announce, announceWithSecret, type Draft } from "../transition.ts";
import { finish, HOLD_MS, isTimeUp } from "./clock.ts";
import type { Move } from "./moves.ts";
import { pairAt, SET, withNextSet } from "./sets.ts";
import { NO_CARDS } from "./setup.ts";
import type { Lane, MatchRace, Runner, State } from "./types.ts";

export const POINTS = { first: 2, later: 1 } as const;

function indexOfName({ pairs }: State, name: string): number {
  return pairs.findIndex((pair) => pair.name === name);
}

export function triesOf(state: State, _: Seat, move: Move, now: number): PairTry[] {
  if (move.type !== "pair" || isTimeUp({ state, now })) return [];
  const { name, meaning } = pairAt(state, indexOfName(state, move.name));
  if (meaning === move.meaning) return [{ name, meaning, outcome: "right" }];
  return [{ name, meaning, outcome: "wrong", chosen: move.meaning }];
}

/** The move must be legal. Right or wrong, the name leaves the set and takes its own meaning with it. */
export function tryPair(draft: Draft<MatchRace>, seat: Seat, tried: Pair): void {
  const { state, now } = draft;
  const before = state.runners[seat] as Runner;
  const index = indexOfName(state, tried.name);
  const { name, meaning } = pairAt(state, index);
  const first = !before.tried.includes(index);
  const points = meaning !== tried.meaning ? 0 : first ? POINTS.first : POINTS.later;
  const last = { lastName: name, lastMeaning: meaning, lastPoints: points };
  let runner: Runner = {
    ...before,
    // A missed name comes back after the whole of the next set.
    waiting: points > 0 ? before.waiting : before.waiting.toSpliced(SET.names, 0, index),
    inFront: before.inFront.filter((other) => other !== index),
    cleared: points > 0 ? [...before.cleared, index] : before.cleared,
    tried: first ? [...before.tried, index] : before.tried,
    since: now,
    secret: {
      ...before.secret,
      names: before.secret.names.filter((other) => other !== name),
      meanings: before.secret.meanings.filter((other) => other !== meaning),
      ...last,
      ...(points === 0 && { heldUntil: now + HOLD_MS }),
    },
  };
  const done = runner.cleared.length === state.pairs.length;
  if (done) runner = { ...runner, secret: { ...NO_CARDS, ...last } };
  else if (runner.inFront.length === 0) runner = withNextSet(runner, state);
  state.runners = state.runners.with(seat, runner);

  if (points > 0) score(draft, seat, { name, meaning }, points);
  else
    announce(draft, { type: "racing" }, { [seat]: { type: "missed", name, meaning, chosen: tried.meaning } });
}

function score(draft: Draft<MatchRace>, seat: Seat, pair: Pair, points: number): void {
  const { state, now } = draft;
  const { board } = state;
  const lane = board.lanes[seat] as Lane;
  const cleared = lane.cleared + 1;
  const done = cleared === board.pairs;
  board.lanes = board.lanes.with(seat, {
    ...lane,
    score: lane.score + points,
    cleared,
    ...(done && { doneAt: now }),
  });
  state.scorers = [...state.scorers.filter((other) => other !== seat), seat];
  announceWithSecret(draft, { type: "paired", seat, points }, pair);
  if (done) announce(draft, { type: "done", seat });
  if (board.lanes.every(({ doneAt }) => doneAt !== undefined)) finish(draft);
}
