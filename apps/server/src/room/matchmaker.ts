import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import type { Services } from "../services.ts";

/** Starts Colyseus's matchmaker, which is one per process, and returns the function that stops it. */
export async function startMatchMaker({ log }: Services): Promise<() => Promise<void>> {
  // Its messages are about clients' bad frames, which anyone can cause, and may quote them.
  const quietly = (): void => log.debug("Colyseus refused a frame or a socket");
  setLogger({ debug: quietly, error: quietly, info: quietly, trace: quietly, warn: quietly });
  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  await matchMaker.accept();
  return async () => {
    await matchMaker.gracefullyShutdown();
  };
}
