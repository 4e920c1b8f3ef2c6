/** Between a slow table's time and the wall clock, which it follows. */
import type { Services } from "../../services.ts";
import type { TableState } from "../log/state.ts";
import type { TableClock } from "./table-clock.ts";

/** A deadline that is met this late passed while the server, or its store, was down. */
const LATE_MS = 60_000;
const LONGEST_EXTENSION_MS = 86_400_000;

export interface TimedTable {
  readonly state: TableState;
  readonly services: Services;
  readonly clock: TableClock;
  readonly lastWriteFailed: boolean;
}

export function wallTimeOf(time: number, { at, wall = 0 }: TableState): number {
  return wall + time - at;
}

/** The time that a slow table has reached, whether or not it had a room meanwhile. */
export function slowTimeNow({ at, wall, pause }: TableState): number {
  return pause || wall === undefined ? at : at + Math.max(0, Date.now() - wall);
}

/** The new deadline for a turn that ran out while its player could not have moved, if this one did. */
export function extensionFor(
  deadline: number,
  { state, services, clock, lastWriteFailed }: TimedTable,
): number | undefined {
  const { slow, turnSeconds } = state.lobby.settings;
  const now = clock.now();
  const wasDown = lastWriteFailed || now - deadline > Math.min(LATE_MS, Date.now() - services.startedAt);
  return slow && wasDown ? now + Math.min(turnSeconds * 1000, LONGEST_EXTENSION_MS) : undefined;
}
