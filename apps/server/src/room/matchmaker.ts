import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import type { Cluster } from "../cluster/cluster.ts";
import type { Services } from "../services.ts";

/** Its messages are mostly about clients' bad frames, which anyone can cause, and may quote them. */
export function silenceColyseus({ log }: Services): void {
  const quietly = (): void => log.debug("Colyseus refused a frame or lost a socket");
  setLogger({ debug: quietly, error: quietly, info: quietly, trace: quietly, warn: quietly });
}

/** Starts Colyseus's matchmaker, which is one per process, and returns the function that stops it. */
export async function startMatchMaker(
  { settings }: Services,
  cluster?: Cluster,
): Promise<() => Promise<void>> {
  // The SDK puts "/process/room" straight after this, in place of the page's own host and path.
  const publicAddress = settings.PUBLIC_ADDRESS?.replace(/\/+$/, "");
  await matchMaker.setup(
    cluster?.presence ?? new LocalPresence(),
    cluster?.driver ?? new LocalDriver(),
    publicAddress,
  );
  // The cluster's leases do this work, without the 2 s that a start after a crash would wait for the dead.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  return async () => {
    await matchMaker.gracefullyShutdown();
  };
}
