import type { Services } from "../services.ts";

const HOUR_MS = 3_600_000;
const BATCH = 20;

/** Well under the shortest expiry, so that every process marks its own tables before another can delete them. */
export const SWEEP_MS = HOUR_MS / 4;

/** Marks the tables in use, then deletes the disused in small batches so that moves are not held up. */
export async function expireTables(
  { store, settings, log, operator }: Services,
  inUse: readonly string[],
): Promise<void> {
  const now = Date.now();
  const cutoffs = {
    lobbies: now - settings.LOBBY_EXPIRY_HOURS * HOUR_MS,
    played: settings.RETENTION_DAYS > 0 ? now - settings.RETENTION_DAYS * 24 * HOUR_MS : 0,
  };
  try {
    await Promise.all(inUse.map((code) => store.touch(code, 0)));
    let deleted = 0;
    for (let count = BATCH; count === BATCH; deleted += count)
      count = await store.erasure.expire(cutoffs, BATCH);
    if (deleted > 0) log.info({ deleted }, "expired tables");
    // Another process may have been the one to delete a played table.
    if (settings.RETENTION_DAYS > 0) operator.clearCaches();
    await store.finishErasures();
  } catch (err) {
    log.warn({ err }, "could not expire tables");
  }
}
