import { fork } from "node:child_process";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type ServerProcess, startProcess, withFolder } from "./server-process.ts";

const CLI = join(import.meta.dirname, "../../../dist/cli.js");
const ADMIN_TOKEN = crypto.randomUUID();

/** The parts of `matchtable loadtest --json` that the scenarios read. */
export interface LoadReport {
  readonly tables: number;
  readonly clients: number;
  readonly moves: number;
  readonly movesPerSecond: number;
  readonly matches: number;
  readonly rejoins: number;
  readonly errors: number;
  readonly desyncs: number;
  readonly latencyMs: { readonly p50: number; readonly p99: number };
  readonly party?: { readonly dealMs: readonly number[] };
  readonly generator: { readonly bottleneck: boolean };
  readonly server?: { readonly cpuPercent: number; readonly cpuUsPerMove?: number };
}

/** The built `matchtable serve`, with its default settings and its metrics on. */
export function startBuiltServer(
  dataDir: string,
  env: Readonly<Record<string, string>> = {},
): Promise<ServerProcess> {
  return startProcess([CLI, "serve"], { DATA_DIR: dataDir, ADMIN_TOKEN, ...env });
}

export function withBuiltServer<Result>(
  use: (server: ServerProcess) => Promise<Result>,
  env?: Readonly<Record<string, string>>,
): Promise<Result> {
  return withFolder(async (dataDir) => {
    const server = await startBuiltServer(dataDir, env);
    return use(server).finally(() => server.stop());
  });
}

/** The built `matchtable loadtest`, and so real clients and bots. */
export async function loadTest(
  { url }: ServerProcess,
  flags: Readonly<Record<string, number>>,
): Promise<LoadReport> {
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = fork(CLI, ["loadtest", url, "--json", ...args], {
    env: { ADMIN_TOKEN },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const interrupt = (): boolean => child.kill("SIGINT");
  process.once("exit", interrupt);
  const { timeline: _, ...report } = JSON.parse(await text(child.stdout as Readable));
  process.off("exit", interrupt);
  return report;
}
