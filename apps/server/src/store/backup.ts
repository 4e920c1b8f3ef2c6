import { open, rename } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { Settings } from "../settings.ts";
import { withPartial } from "./partial-files.ts";
import { copySqlite } from "./sqlite/backup.ts";
import { sqlitePath } from "./sqlite/data-folder.ts";

export type StoreSettings = Pick<Settings, "DATA_DIR" | "DATABASE_URL">;

/** Fills an empty file with one moment of the store. A backup is an SQLite file whichever database it is of. */
export async function copyStore(settings: StoreSettings, file: string, signal?: AbortSignal): Promise<void> {
  if (!settings.DATABASE_URL) return copySqlite(sqlitePath(settings.DATA_DIR), file, signal);
  const { copyOut } = await import("./postgres/transfer.ts");
  return copyOut(settings.DATABASE_URL, file, signal);
}

/** `target` appears whole or not at all. */
export function backUp(settings: StoreSettings, target: string, signal?: AbortSignal): Promise<void> {
  return withPartial(dirname(target), basename(target), async (partial) => {
    await copyStore(settings, partial, signal);
    const file = await open(partial, "r+");
    await file.sync().finally(() => file.close());
    signal?.throwIfAborted();
    await rename(partial, target);
  });
}
