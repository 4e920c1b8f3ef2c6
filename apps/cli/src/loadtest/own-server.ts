import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { endChild, exitWithParent, startChild, tellParent } from "./child-processes.ts";

const UNLIMITED = String(2 ** 31 - 1);
const END_TIMEOUT_MS = 10_000;

export interface OwnServer {
  readonly url: string;
  readonly adminToken: string;
  stop(): Promise<void>;
}

/** Starts a throwaway server on loopback, in a process of its own. */
export function startOwnServer(): Promise<OwnServer> {
  const child = startChild("server");
  return new Promise((resolve, reject) => {
    child.once("message", (address: Omit<OwnServer, "stop">) =>
      resolve({ ...address, stop: () => endChild(child, END_TIMEOUT_MS) }),
    );
    child.once("exit", () => reject(new Failure("The load test's own server ended before it was ready.")));
  });
}

/** What that process runs. It reads no settings from the environment, so it cannot touch a real store. */
export async function serve(): Promise<void> {
  const { keepHeapSmall, readSettings, startServer } = await import("@matchtable/server");
  keepHeapSmall();
  const dataDir = mkdtempSync(join(tmpdir(), "matchtable-loadtest-"));
  exitWithParent(() => rmSync(dataDir, { recursive: true, force: true }));
  const adminToken = crypto.randomUUID();
  const { url } = await startServer(
    readSettings({
      HOST: "127.0.0.1",
      PORT: "0",
      DATA_DIR: dataDir,
      LOG_LEVEL: "silent",
      ADMIN_TOKEN: adminToken,
      MAX_PARTY_SIZE: UNLIMITED,
      MAX_TABLES: UNLIMITED,
      MAX_INTENTS_PER_SECOND: UNLIMITED,
      MAX_REQUESTS_PER_SECOND: UNLIMITED,
    }),
  );
  tellParent({ url, adminToken });
}
