import { closeSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

/** Copies one consistent moment of a store that may be in use. `target` appears whole or not at all. */
export function backUpSqlite(source: string, target: string): void {
  const partial = `${target}.${process.pid}.partial`;
  const database = new DatabaseSync(source, { readOnly: true, timeout: 5000 });
  try {
    // The copy holds the seeds of matches in play, so only its owner may read it.
    const file = openSync(partial, "wx", 0o600);
    try {
      database.prepare("VACUUM INTO ?").run(partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, target);
  } finally {
    database.close();
    rmSync(partial, { force: true });
  }
}
