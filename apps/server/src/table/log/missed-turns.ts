import type { Entry, Lobby } from "./entry.ts";

/** What has been played for one person since their own last move. */
export interface Missed {
  /** By a bot or the clock. */
  readonly moves: number;
  /** Turns that the clock has played, counted since any person last moved or resumed, and the latest of them. */
  readonly timeouts: number;
  readonly turn?: number;
}

/** By seat. It is empty, and stays the same object, while everyone plays for themselves. */
export type MissedTurns = ReadonlyMap<number, Missed>;

export const NONE_MISSED: MissedTurns = new Map();

/** `turn` is the one in which the move was made. */
export function afterMove(
  missed: MissedTurns,
  { seat, by, move, timedOut }: Extract<Entry, { type: "move" }>,
  turn: number,
  { seats }: Lobby,
): MissedTurns {
  if (by !== undefined) return missed.size === 0 ? missed : withoutTimeouts(missed, seat);
  if (seats[seat]?.member === undefined || move.type === "ready") return missed;
  const { moves = 0, timeouts = 0, turn: last } = missed.get(seat) ?? {};
  const counts = timedOut && turn !== last ? { timeouts: timeouts + 1, turn } : { timeouts, turn: last };
  return new Map(missed).set(seat, { moves: moves + 1, ...counts });
}

/** A person has acted, so the table is not left to its clock. `mover` has caught up altogether. */
export function withoutTimeouts(missed: MissedTurns, mover?: number): MissedTurns {
  return new Map(
    [...missed].flatMap(([seat, { moves }]) => (seat === mover ? [] : [[seat, { moves, timeouts: 0 }]])),
  );
}
