import { LocalDriver, LocalPresence, type MatchMakerDriver, matchMaker, type Presence } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import type { Services } from "../services.ts";
import { assertPrivateFields } from "./private-fields.ts";

/** Where Colyseus lists its rooms, if not in this process. */
export interface Backend {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
}

/** Call it before any other use of Colyseus. Throws if a private field has moved. */
export function prepareColyseus({ log }: Services): void {
  assertPrivateFields();
  // Its messages are mostly about clients' bad frames, which anyone can cause, and may quote them.
  const quietly = (): void => log.debug("Colyseus refused a frame or lost a socket");
  setLogger({ debug: quietly, error: quietly, info: quietly, trace: quietly, warn: quietly });
}

/** Starts Colyseus's matchmaker, which is one per process, and returns the function that stops it. */
export async function startMatchMaker(
  { settings }: Services,
  backend?: Backend,
): Promise<() => Promise<unknown>> {
  // The SDK puts "/process/room" straight after this, in place of the page's own host and path.
  const publicAddress = settings.PUBLIC_ADDRESS?.replace(/\/+$/, "");
  await matchMaker.setup(
    backend?.presence ?? new LocalPresence(),
    backend?.driver ?? new LocalDriver(),
    publicAddress,
  );
  // The cluster's leases do this work, without the 2 s that a start after a crash would wait for the dead.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  return () => matchMaker.gracefullyShutdown();
}

/** Known once the matchmaker has started. */
export function processId(): string {
  return matchMaker.processId;
}
