import type { Seat } from "../game.ts";
import { topScorers } from "../top-scorers.ts";
import { announce, type Draft } from "../transition.ts";
import { withNextSet } from "./sets.ts";
import type { Board, Lane, MatchRace, Secret, State } from "./types.ts";

export const COUNTDOWN_MS = 3000;
export const HOLD_MS = 3000;

export function getReady(draft: Draft<MatchRace>, seat: Seat): void {
  const { state, now } = draft;
  const { board } = state;
  board.lanes = board.lanes.with(seat, { ...(board.lanes[seat] as Lane), ready: true });
  announce(draft, { type: "ready", seat });
  if (!board.lanes.every(({ ready }) => ready)) return;
  // The whole race is this one turn, so that no move makes another stale.
  state.turn++;
  board.phase = "countdown";
  board.startsAt = now + COUNTDOWN_MS;
  if (state.seconds > 0) board.endsAt = board.startsAt + state.seconds * 1000;
  announce(draft, { type: "countdown" });
}

export function nextDue({
  board,
  runners,
}: {
  readonly board: Board;
  readonly runners: readonly { readonly secret: Secret }[];
}): number | undefined {
  if (board.phase === "countdown") return board.startsAt;
  if (board.phase !== "race") return undefined;
  let due = board.endsAt;
  for (const { secret } of runners)
    if (secret.heldUntil !== undefined) due = Math.min(due ?? secret.heldUntil, secret.heldUntil);
  return due;
}

export function isTimeUp({ state: { board }, now }: Pick<Draft<MatchRace>, "state" | "now">): boolean {
  return board.endsAt !== undefined && now >= board.endsAt;
}

/** Starts the race, ends it, or lets go of those who were held. */
export function meetDeadline(draft: Draft<MatchRace>): void {
  const { state, now } = draft;
  if (state.board.phase === "countdown") {
    state.board.phase = "race";
    state.runners = state.runners.map((runner) => withNextSet({ ...runner, since: now }, state));
    announce(draft, { type: "started" });
  } else if (isTimeUp(draft)) finish(draft);
  else {
    for (const [seat, runner] of state.runners.entries()) {
      const { heldUntil, ...secret } = runner.secret;
      if (heldUntil === undefined || heldUntil > now) continue;
      state.runners = state.runners.with(seat, { ...runner, secret, since: now });
      announce(draft, { type: "racing" }, { [seat]: { type: "released" } });
    }
  }
}

/** The highest score, and of several the first to reach it. */
export function winnersOf({ board, scorers, stopped }: State): Seat[] {
  const leaders = topScorers(board.lanes.map(({ score }) => score));
  const first = stopped ? undefined : scorers.find((seat) => leaders.includes(seat));
  return first === undefined ? leaders : [first];
}

export function finish(draft: Draft<MatchRace>): void {
  const { state } = draft;
  state.turn++;
  state.board.phase = "over";
  announce(draft, { type: "finished", winners: winnersOf(state), timeUp: isTimeUp(draft) });
}
