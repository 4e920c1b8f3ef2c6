import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { StartError } from "../../settings.ts";
import { migrationsFor } from "../migrations.ts";
import { SQLITE } from "../schema.ts";

/** Every table in play keeps rewriting one page of its own. This many (16 MB) stay cached, and are copied back together. */
const BUSY_PAGES = 4000;

export const PRAGMAS = `PRAGMA cache_size = ${BUSY_PAGES}; PRAGMA wal_autocheckpoint = ${BUSY_PAGES};
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL`;

export function sqlitePath(dataDir: string): string {
  return join(dataDir, "matchtable.sqlite");
}

function versionOf(database: DatabaseSync): number {
  return Number(database.prepare("PRAGMA user_version").get()?.user_version);
}

/** Opens the store's file for durable writing, creating or upgrading it. */
export function openSqliteFile(
  path: string,
  migrations: readonly string[] = migrationsFor(SQLITE),
): DatabaseSync {
  let database: DatabaseSync | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path)) {
      // Read-only, because closing a writable connection would fold the write-ahead log into the file.
      const probe = new DatabaseSync(path, { readOnly: true, timeout: 1000 });
      const version = versionOf(probe);
      probe.close();
      if (version > migrations.length) throw new Error("it was written by a newer release of Matchtable");
    }
    database = new DatabaseSync(path, { timeout: 100 });
    database.exec(`${PRAGMAS}; BEGIN IMMEDIATE`);
    for (const script of migrations.slice(versionOf(database))) database.exec(script);
    // Always written, so that a file that cannot be changed is found now and not at the first move.
    database.exec(`PRAGMA user_version = ${migrations.length}; COMMIT`);
    return database;
  } catch (error) {
    database?.close();
    throw new StartError(`DATA_DIR: Cannot use ${path}: ${(error as Error).message}.`, { cause: error });
  }
}
