import { chownSync, createWriteStream, existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { StartError } from "../settings.ts";
import type { StoreSettings } from "./backup.ts";
import { migrationsFor } from "./migrations.ts";
import { withPartial } from "./partial-files.ts";
import { SQLITE } from "./schema.ts";
import { copySqlite, damageIn } from "./sqlite/backup.ts";
import { claimFolder, sqlitePath } from "./sqlite/data-folder.ts";
import { openSqliteFile, versionOf } from "./sqlite/file.ts";

export interface Restored {
  readonly tables: number;
  /** Where the store that was in its place is now. */
  readonly replaced?: string;
}

export interface RestoreOptions {
  /** Take a backup that has damaged pages. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
}

const NOT_A_BACKUP = "That is not a backup of Matchtable, or is only part of one. Nothing was changed.";

/** Copies, checks and upgrades a backup, and says how many tables it has. */
async function stage(
  source: string | Readable,
  staged: string,
  { force, signal }: RestoreOptions,
): Promise<number> {
  let copy: DatabaseSync | undefined;
  try {
    if (typeof source === "string") await copySqlite(source, staged, signal);
    else await pipeline(source, createWriteStream(staged), { signal });
    copy = new DatabaseSync(staged);
    const { tables } = copy.prepare("SELECT count(open_seq) AS tables FROM tables").get() ?? {};
    if (versionOf(copy) > migrationsFor(SQLITE).length)
      throw new StartError("That backup is from a newer release of Matchtable. Nothing was changed.");
    copy.close();
    const damage = !force && damageIn(staged);
    if (damage) throw new StartError(`That backup is damaged (${damage}). Choose another, or add --force.`);
    openSqliteFile(staged).close();
    return Number(tables);
  } catch (error) {
    if (copy?.isOpen) copy.close();
    throw /not a database|no such|malformed/.test((error as Error).message) && !(error instanceof StartError)
      ? new StartError(NOT_A_BACKUP)
      : error;
  }
}

function swapIn(staged: string, dataDir: string): string | undefined {
  const store = sqlitePath(dataDir);
  const time = new Date().toISOString().replace(/\D/g, "");
  const replaced = existsSync(store) ? join(dataDir, `matchtable-replaced-${time}.sqlite`) : undefined;
  // A write-ahead log that stayed would be played into the backup.
  if (replaced && existsSync(`${store}-wal`)) renameSync(`${store}-wal`, `${replaced}-wal`);
  for (const ending of ["-wal", "-shm"]) rmSync(store + ending, { force: true });
  if (replaced) renameSync(store, replaced);
  renameSync(staged, store);
  if (process.getuid?.() === 0) {
    // The server runs as whoever owns the folder, and could not open root's files.
    const { uid, gid } = statSync(dataDir);
    for (const name of readdirSync(dataDir))
      if (/^matchtable\.(sqlite|lock)$/.test(name)) chownSync(join(dataDir, name), uid, gid);
  }
  return replaced;
}

/** Makes a backup the store: in place of the SQLite file, or in an empty PostgreSQL database. Throws `StartError`. */
export async function restore(
  { DATA_DIR, DATABASE_URL }: StoreSettings,
  source: string | Readable,
  options: RestoreOptions = {},
): Promise<Restored> {
  const release = DATABASE_URL ? undefined : claimFolder(DATA_DIR);
  try {
    return await withPartial(DATABASE_URL ? tmpdir() : DATA_DIR, "matchtable-restore", async (staged) => {
      const tables = await stage(source, staged, options);
      options.signal?.throwIfAborted();
      if (!DATABASE_URL) return { tables, replaced: swapIn(staged, DATA_DIR) };
      const { copyIn } = await import("./postgres/transfer.ts");
      await copyIn(staged, DATABASE_URL, options.signal);
      return { tables };
    });
  } finally {
    release?.();
  }
}
