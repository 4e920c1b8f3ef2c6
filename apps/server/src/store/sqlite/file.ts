import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { StartError } from "../../settings.ts";
import { migrationsFor } from "../migrations.ts";
import { SQLITE } from "../schema.ts";
import { isDamage, isDiskTrouble } from "./damage.ts";

/** Every table in play keeps rewriting one page of its own. This many (16 MB) stay cached, and are copied back together. */
const BUSY_PAGES = 4000;

/** Marks a file in which no free page has been left with its old contents. */
const ZEROED = 0x4d54424c;

/** On macOS only `fullfsync` reaches the disk itself. Elsewhere it does nothing. */
export const PRAGMAS = `PRAGMA cache_size = ${BUSY_PAGES}; PRAGMA wal_autocheckpoint = ${BUSY_PAGES};
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON`;

export function versionOf(database: DatabaseSync): number {
  return Number(database.prepare("PRAGMA user_version").get()?.user_version);
}

/** Earlier releases freed pages as they were. Taking them all and freeing them again zeroes them. */
function zeroFreePages(database: DatabaseSync): void {
  if (database.prepare("PRAGMA application_id").get()?.application_id === ZEROED) return;
  database.exec("CREATE TABLE filler (bytes)");
  const free = database.prepare("PRAGMA freelist_count");
  const fill = database.prepare("INSERT INTO filler VALUES (zeroblob(65536))");
  while (free.get()?.freelist_count) fill.run();
  database.exec(`DROP TABLE filler; PRAGMA application_id = ${ZEROED}`);
}

function remedyFor(error: unknown): string {
  if (isDamage(error)) return " Put a backup in its place with: matchtable restore BACKUP";
  return isDiskTrouble(error) ? " Check that its disk has room and works." : "";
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
      database = new DatabaseSync(path, { readOnly: true, timeout: 1000 });
      if (versionOf(database) > migrations.length)
        throw new Error("it was written by a newer release of Matchtable");
      database.close();
    }
    database = new DatabaseSync(path, { timeout: 100 });
    database.exec(`${PRAGMAS}; BEGIN IMMEDIATE`);
    for (const script of migrations.slice(versionOf(database))) database.exec(script);
    zeroFreePages(database);
    // Always written, so that a file that cannot be changed is found now and not at the first move.
    database.exec(`PRAGMA user_version = ${migrations.length}; COMMIT`);
    return database;
  } catch (error) {
    if (database?.isOpen) database.close();
    throw new StartError(`DATA_DIR: Cannot use ${path}: ${(error as Error).message}.${remedyFor(error)}`, {
      cause: error,
    });
  }
}
