import type { Services } from "../services.ts";
import { expireTables, SWEEP_MS } from "./expiry.ts";
import { fillInSummaries } from "./old-summaries.ts";

/** Starts the work that a server does on its store in the background, and returns the function that stops it. */
export function startUpkeep(services: Services, inUse: () => readonly string[]): () => Promise<void> {
  const timer = setInterval(() => void expireTables(services, inUse()), SWEEP_MS);
  void expireTables(services, []);
  const stopping = new AbortController();
  const filling = fillInSummaries(services, stopping.signal);
  return () => {
    clearInterval(timer);
    stopping.abort();
    return filling;
  };
}
