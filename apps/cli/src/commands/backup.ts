import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { backUpSqlite, settingsShape, sqlitePath } from "@matchtable/server";
import { type Command, Option } from "commander";
import { Failure } from "../failure.ts";

export function define(command: Command): void {
  const { DATA_DIR } = settingsShape;
  command
    .description("copy the SQLite store to a file, also while the server is running")
    .argument("<file>", "where to write the copy")
    .addOption(
      new Option("--data-dir <value>", DATA_DIR.description)
        .env("DATA_DIR")
        .default(DATA_DIR.parse(undefined)),
    )
    .option("--force", "replace the file if it exists")
    .action((file: string, { dataDir, force }: { dataDir: string; force?: boolean }) => {
      const source = sqlitePath(dataDir);
      if (process.env.DATABASE_URL)
        throw new Failure("DATABASE_URL is set, so the store is PostgreSQL. Use pg_dump.");
      if (!existsSync(source)) throw new Failure(`DATA_DIR: There is no store at ${source}.`);
      if (resolve(file).replace(/-(wal|shm)$/, "") === resolve(source)) {
        throw new Failure(`${file} is part of the store itself. Choose another name.`);
      }
      if (existsSync(file) && !force)
        throw new Failure(`${file} already exists. Choose another name, or add --force.`);
      try {
        backUpSqlite(source, file);
      } catch (error) {
        throw new Failure(`Cannot copy ${source} to ${file}: ${(error as Error).message}.`);
      }
      process.stderr.write(`Saved ${file}\n`);
    });
}
