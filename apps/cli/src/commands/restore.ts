import { statSync } from "node:fs";
import { restore } from "@matchtable/server";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { copying, type StoreFlags, storeSettings, withStoreFlags } from "../store-command.ts";

export function define(command: Command): void {
  withStoreFlags(command)
    .description("make a backup the store of a stopped server, or copy it into an empty PostgreSQL database")
    .argument("<file>", "a backup, or - for standard input")
    .option("--force", "take a backup that has damaged pages")
    .action(async (file: string, flags: StoreFlags & { force?: boolean }) => {
      if (file !== "-" && !statSync(file, { throwIfNoEntry: false })?.isFile())
        throw new Failure(`There is no file ${file}.`);
      const settings = storeSettings(flags);
      await copying(`Cannot restore ${file}`, async (signal) => {
        const source = file === "-" ? process.stdin : file;
        const { tables, replaced } = await restore(settings, source, { force: flags.force, signal });
        const place = settings.DATABASE_URL ? "PostgreSQL" : settings.DATA_DIR;
        process.stderr.write(`Restored ${tables} ${tables === 1 ? "table" : "tables"} to ${place}\n`);
        if (replaced)
          process.stderr.write(`The store that was there is now ${replaced}. Delete it once you are sure.\n`);
      });
    });
}
