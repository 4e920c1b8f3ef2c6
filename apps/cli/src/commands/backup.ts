import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { backUp, sqlitePath } from "@matchtable/server";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { copying, type StoreFlags, storeSettings, withStoreFlags } from "../store-command.ts";

export function define(command: Command): void {
  withStoreFlags(command)
    .description("copy the store to a file, also while the server is running")
    .argument("<file>", "where to write the copy")
    .option("--force", "replace the file if it exists")
    .action(async (file: string, flags: StoreFlags & { force?: boolean }) => {
      const settings = storeSettings(flags);
      const source = sqlitePath(settings.DATA_DIR);
      if (!settings.DATABASE_URL && !existsSync(source))
        throw new Failure(`DATA_DIR: There is no store at ${source}.`);
      if (resolve(file).replace(/-(wal|shm)$/, "") === resolve(source)) {
        throw new Failure(`${file} is part of the store itself. Choose another name.`);
      }
      if (existsSync(file) && !flags.force)
        throw new Failure(`${file} already exists. Choose another name, or add --force.`);
      const from = settings.DATABASE_URL ? "PostgreSQL" : source;
      await copying(`Cannot copy ${from} to ${file}`, (signal) => backUp(settings, file, signal));
      process.stderr.write(`Saved ${file}\n`);
    });
}
