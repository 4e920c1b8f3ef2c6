import type { Logger } from "pino";
import { repeat } from "./repeat.ts";

const LOOK_EVERY_MS = 1000;

/** Work that waits in the store until its time, and that any process may take. */
export interface DueWork<Job> {
  /** What the log calls it. */
  readonly name: string;
  readonly atOnce: number;
  claim(limit: number): Promise<readonly Job[]>;
  run(job: Job, signal: AbortSignal): Promise<unknown>;
}

/** Looks for due work every second, and returns the function that stops. A job that hangs holds up no other. */
export function startDueWork<Job>(work: DueWork<Job>, log: Logger): () => Promise<unknown> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = new Set<Promise<unknown>>();
  let failing = false;

  function start(job: Job): void {
    const done: Promise<unknown> = work
      .run(job, signal)
      .catch((err) => log.warn({ err }, `could not ${work.name}`))
      .finally(() => running.delete(done));
    running.add(done);
  }

  async function look(): Promise<void> {
    try {
      for (let more = true; more && !signal.aborted; ) {
        if (running.size === work.atOnce) await Promise.race(running);
        const limit = work.atOnce - running.size;
        const jobs = await work.claim(limit);
        jobs.forEach(start);
        more = jobs.length === limit;
      }
      failing = false;
    } catch (err) {
      if (!failing) log.warn({ err }, `could not ${work.name}`);
      failing = true;
    }
  }

  const looking = repeat(LOOK_EVERY_MS, signal, look);
  return async () => {
    stopping.abort();
    await looking;
    await Promise.all(running);
  };
}
