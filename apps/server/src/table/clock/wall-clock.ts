/** Between a slow table's time and the wall clock, which it follows. */
import type { Services } from "../../services.ts";
import type { TableState } from "../log/state.ts";

/** A deadline that is met this late passed while the server, or its store, was down. */
const LATE_MS = 60_000;
const LONGEST_EXTENSION_MS = 86_400_000;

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
  now: number,
  { lobby: { settings } }: TableState,
  { startedAt }: Services,
): number | undefined {
  if (!settings.slow || now - deadline <= Math.min(LATE_MS, Date.now() - startedAt)) return undefined;
  return now + Math.min(settings.turnSeconds * 1000, LONGEST_EXTENSION_MS);
}
