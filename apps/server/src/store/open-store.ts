import type { Settings } from "../settings.ts";
import { SqliteStore } from "./sqlite.ts";
import { sqlitePath } from "./sqlite-file.ts";
import type { Store } from "./store.ts";

export async function openStore(settings: Settings): Promise<Store> {
  return new SqliteStore(sqlitePath(settings.DATA_DIR));
}
