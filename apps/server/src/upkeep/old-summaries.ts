import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../services.ts";
import { DamagedLog, type Store, type StoredLog } from "../store/store.ts";
import { encodeSummary } from "../table/log/match-summary.ts";
import { replayInSlices } from "../table/log/replay-log.ts";
import type { TableState } from "../table/log/state.ts";

const BATCH = 100;
/** After each match, so that a server which has nothing else to do is still mostly idle. */
const REST_MS = 20;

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
        const summary = stored && (await summaryOf(store, stored));
        if (summary) await store.summarise(id, summary);
        else if (stored) log.warn({ table: stored.code }, "could not replay a finished match");
        filled += summary ? 1 : 0;
        await sleep(REST_MS, undefined, { signal });
      }
      ids = await store.unsummarised(ids.at(-1) as string, BATCH);
    }
  } catch (err) {
    if (!signal.aborted) log.warn({ err }, "could not summarise old matches");
  }
  if (filled > 0) log.info({ filled }, "summarised old matches");
}

async function summaryOf(store: Store, stored: StoredLog): Promise<string | undefined> {
  let last: TableState | undefined;
  try {
    await replayInSlices(store, stored, undefined, ({ state }) => {
      last = state;
    });
  } catch (error) {
    if (error instanceof DamagedLog) return undefined;
    throw error;
  }
  return last && encodeSummary(last);
}
