import type { Settings } from "../settings.ts";
import { sqlitePath } from "./sqlite/file.ts";
import { SqliteStore } from "./sqlite/sqlite-store.ts";
import type { Store } from "./store.ts";

/** Throws `StartError`. */
export async function openStore({ DATABASE_URL, DATA_DIR }: Settings): Promise<Store> {
  if (!DATABASE_URL) return new SqliteStore(sqlitePath(DATA_DIR));
  const { PostgresStore } = await import("./postgres/postgres-store.ts");
  return PostgresStore.open(DATABASE_URL);
}
