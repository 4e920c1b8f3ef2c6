import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import { removeAbandoned } from "./partial-files.ts";
import { lossIn, sqlitePath } from "./sqlite/data-folder.ts";
import { SqliteStore } from "./sqlite/sqlite-store.ts";
import type { Store } from "./store.ts";

/** Throws `StartError`. */
export async function openStore({ DATABASE_URL, DATA_DIR }: Settings, log?: Logger): Promise<Store> {
  if (!DATABASE_URL) {
    const loss = lossIn(DATA_DIR);
    const store = new SqliteStore(sqlitePath(DATA_DIR));
    removeAbandoned(DATA_DIR, "matchtable-");
    if (loss) log?.warn(loss);
    return store;
  }
  const { PostgresStore } = await import("./postgres/postgres-store.ts");
  return PostgresStore.open(DATABASE_URL);
}
