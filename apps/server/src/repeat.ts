import { setTimeout as sleep } from "node:timers/promises";

/** Runs a job that never rejects now, and again `restMs` after each time, until `signal` says to stop. */
export async function repeat(
  restMs: number,
  signal: AbortSignal,
  job: () => Promise<unknown>,
): Promise<void> {
  while (!signal.aborted) {
    await job();
    await sleep(restMs, undefined, { signal }).catch(() => {});
  }
}
