import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../services.ts";
import { DamagedLog, type StoredLog } from "../store/store.ts";
import { encodeSummary } from "../table/log/match-summary.ts";
import { replayLog } from "../table/log/replay-log.ts";
import type { TableState } from "../table/log/state.ts";

const BATCH = 100;
/** Replaying takes turns with the tables in play: this long at work, and this long at rest. */
const WORK_MS = 2;
const REST_MS = 8;

/**
 * Gives a summary to each match that version 1 of the store filed without one. A large store takes hours, so this
 * runs beside play, and goes on at the next start from wherever it was stopped.
 */
export async function fillInSummaries({ store, log }: Services, signal: AbortSignal): Promise<void> {
  let filled = 0;
  try {
    for (let ids = await store.unsummarised("", BATCH); ids.length > 0; ) {
      for (const id of ids) {
        const stored = await store.loadMatch(id);
        const summary = stored && (await summaryOf(stored, signal));
        if (summary) await store.summarise(id, summary);
        else if (stored) log.warn({ table: stored.code }, "could not replay a finished match");
        filled += summary ? 1 : 0;
        signal.throwIfAborted();
      }
      ids = await store.unsummarised(ids.at(-1) as string, BATCH);
    }
  } catch (err) {
    if (!signal.aborted) log.warn({ err }, "could not summarise old matches");
  }
  if (filled > 0) log.info({ filled }, "summarised old matches");
}

async function summaryOf(stored: StoredLog, signal: AbortSignal): Promise<string | undefined> {
  let last: TableState | undefined;
  let restAt = 0;
  try {
    for (const { state } of replayLog(stored)) {
      last = state;
      if (performance.now() < restAt) continue;
      await sleep(REST_MS, undefined, { signal });
      restAt = performance.now() + WORK_MS;
    }
  } catch (error) {
    if (error instanceof DamagedLog) return undefined;
    throw error;
  }
  return last && encodeSummary(last);
}
