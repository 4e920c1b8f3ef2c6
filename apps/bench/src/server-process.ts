import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Usage } from "./usage-probe.ts";

const SCRATCH = join(import.meta.dirname, "../scratch");
const TMPFS = 0x01021994;

export interface ServerProcess {
  readonly url: string;
  /** From spawning the process to its listening. */
  readonly startMs: number;
  /** With `collect`, after a full garbage collection. */
  usage(collect?: boolean): Promise<Usage>;
  stop(): Promise<void>;
}

/** Makes a folder for a store, and removes it afterwards. It is in the checkout because the system's temporary folder may be in memory. */
export async function withFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  mkdirSync(SCRATCH, { recursive: true });
  if (statfsSync(SCRATCH).type === TMPFS)
    process.stderr.write(`${SCRATCH} is in memory, which flatters the log.\n`);
  const folder = mkdtempSync(join(SCRATCH, "store-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    return await use(folder);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

/** Runs a script that prints a line of JSON with its `url`. It inherits no environment variables. */
export async function startProcess(
  [script, ...args]: readonly [string, ...string[]],
  env: Readonly<Record<string, string>>,
): Promise<ServerProcess> {
  const began = performance.now();
  const child = fork(script, args, {
    execArgv: [...process.execArgv, "--expose-gc", "--import", import.meta.resolve("./usage-probe.ts")],
    env: { NODE_ENV: "production", HOST: "127.0.0.1", PORT: "0", ...env },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const failed = exited.then(() => Promise.reject(new Error(`${script} ended early.`)));
  const listening = new Promise<string>((resolve) => {
    createInterface(child.stdout as Readable).on("line", (line) => {
      if (line.includes('"url":')) resolve(JSON.parse(line).url);
    });
  });
  return {
    url: await Promise.race([listening, failed]),
    startMs: performance.now() - began,
    async usage(collect = false): Promise<Usage> {
      child.send({ collect });
      return (await Promise.race([once(child, "message"), failed]))[0];
    },
    async stop(): Promise<void> {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
