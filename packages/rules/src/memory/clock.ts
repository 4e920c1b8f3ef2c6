import type { Clock } from "./types.ts";

/** How long each timed phase keeps its cards showing, in milliseconds. */
export const SHOW_MS = { preview: 4000, miss: 1200, hint: 2000, peek: 4000 } as const;

export function elapsed({ counted, since }: Clock, now: number): number {
  return since === undefined ? counted : counted + Math.max(0, now - since);
}

export function started(clock: Clock, now: number): Clock {
  return clock.since === undefined ? { counted: clock.counted, since: now } : clock;
}

export function stopped(clock: Clock, now: number): Clock {
  return { counted: elapsed(clock, now) };
}
