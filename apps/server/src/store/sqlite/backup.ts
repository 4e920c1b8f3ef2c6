import { backup, DatabaseSync } from "node:sqlite";

/** Copies one consistent moment of a store that may be in use, without holding up this thread. */
export async function copySqlite(source: string, target: string, signal?: AbortSignal): Promise<void> {
  const database = new DatabaseSync(source, { readOnly: true, timeout: 5000 });
  try {
    // Outside a transaction, the copy would start again after every move.
    database.exec("BEGIN; SELECT count(*) FROM tables WHERE code = ''");
    await backup(database, target, { progress: () => signal?.throwIfAborted() });
  } finally {
    database.close();
  }
  // One file, which opens anywhere without leaving others beside it.
  const copy = new DatabaseSync(target);
  try {
    copy.exec("PRAGMA journal_mode = DELETE");
  } finally {
    copy.close();
  }
}

/** What SQLite finds wrong with a store's pages, if anything. It reads them all. */
export function damageIn(path: string): string | undefined {
  let database: DatabaseSync | undefined;
  try {
    database = new DatabaseSync(path, { readOnly: true, timeout: 5000 });
    const verdict = String(database.prepare("PRAGMA quick_check(1)").get()?.quick_check);
    return verdict === "ok" ? undefined : verdict.split("\n").at(-1);
  } catch (error) {
    return (error as Error).message;
  } finally {
    database?.close();
  }
}
