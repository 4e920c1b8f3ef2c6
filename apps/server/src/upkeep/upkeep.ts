import { repeat } from "../repeat.ts";
import type { Services } from "../services.ts";
import { expireTables, SWEEP_MS } from "./expiry.ts";
import { fillInSummaries } from "./old-summaries.ts";
import { backUpIfDue } from "./scheduled-backups.ts";

const MINUTE_MS = 60_000;

/** Starts the work that a server does on its store in the background, and returns the function that stops it. */
export function startUpkeep(
  services: Services,
  inUse: () => readonly string[],
  alsoEachSweep?: (services: Services, signal: AbortSignal) => Promise<void>,
): () => Promise<unknown> {
  const timer = setInterval(() => void expireTables(services, inUse()), SWEEP_MS);
  void expireTables(services, []);
  const stopping = new AbortController();
  const { signal } = stopping;
  const { BACKUP_DIR, BACKUP_HOURS } = services.settings;
  const lookEveryMs = Math.min(MINUTE_MS, BACKUP_HOURS * 15 * MINUTE_MS);
  const working = Promise.all([
    fillInSummaries(services, signal),
    alsoEachSweep && repeat(SWEEP_MS, signal, () => alsoEachSweep(services, signal)),
    BACKUP_DIR && repeat(lookEveryMs, signal, () => backUpIfDue(services, signal)),
  ]);
  return () => {
    clearInterval(timer);
    stopping.abort();
    return working;
  };
}
