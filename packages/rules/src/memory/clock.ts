import type { Clock } from "./types.ts";

export function elapsed({ counted, since }: Clock, now: number): number {
  return since === undefined ? counted : counted + Math.max(0, now - since);
}

export function started(clock: Clock, now: number): Clock {
  return clock.since === undefined ? { counted: clock.counted, since: now } : clock;
}

export function stopped(clock: Clock, now: number): Clock {
  return { counted: elapsed(clock, now) };
}
