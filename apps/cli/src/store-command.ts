/** What the commands that work on a server's store share. */
import { constants } from "node:os";
import { readSettings, StartError, type StoreSettings, settingsShape } from "@matchtable/server";
import { type Command, Option } from "commander";
import { Failure } from "./failure.ts";

export interface StoreFlags {
  readonly dataDir?: string;
  readonly databaseUrl?: string;
}

export function withStoreFlags(command: Command): Command {
  const { DATA_DIR, DATABASE_URL } = settingsShape;
  const folder = `${DATA_DIR.description} (default: ${DATA_DIR.parse(undefined)})`;
  return command
    .addOption(new Option("--data-dir <value>", folder).env("DATA_DIR"))
    .addOption(new Option("--database-url <value>", DATABASE_URL.description).env("DATABASE_URL"));
}

export function storeSettings({ dataDir, databaseUrl }: StoreFlags): StoreSettings {
  return readSettings({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
}

/** Lets a copy clear up after itself on Ctrl-C, and turns its failure into one line that starts with `failing`. */
export async function copying(failing: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stopping = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(name, () => stopping.abort(128 + constants.signals[name]));
  try {
    await work(stopping.signal);
  } catch (error) {
    if (stopping.signal.aborted) process.exit(stopping.signal.reason);
    throw error instanceof StartError ? error : new Failure(`${failing}: ${(error as Error).message}.`);
  }
}
