import { randomBytes, randomInt } from "node:crypto";
import { open } from "node:fs/promises";
import { DatabaseSync } from "node:sqlite";
import { setImmediate } from "node:timers/promises";
import { CODE_ALPHABET, CODE_LENGTH } from "@matchtable/protocol";
import { sqlitePath } from "@matchtable/server";
import { matchtable } from "./drivers/matchtable.ts";
import { Trial } from "./trial.ts";

const BATCH = 1000;

const COPY = {
  entries: "INSERT INTO main.entries SELECT :to, seq, data FROM temp.entries WHERE code = :from",
  table:
    "INSERT INTO tables (code, open_seq, clock, played, used_at) SELECT :to, open_seq, clock, played, used_at FROM tables WHERE code = :from",
  match:
    "INSERT INTO matches SELECT :id, :to, first_seq, last_seq, finished_at, summary FROM matches WHERE code = :from",
} as const;

/** New random codes, in order, that bring those `taken` to `count`. */
export function codesUpTo(count: number, taken: readonly string[]): string[] {
  const codes = new Set(taken);
  while (codes.size < count) {
    codes.add(
      Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(""),
    );
  }
  return [...codes].slice(taken.length).sort();
}

/** Plays a few matches on the real server, then copies them under random codes until the store holds `matches`. */
export async function fillStore(dataDir: string, matches: number, played = 20): Promise<void> {
  await Trial.run(matchtable, { tables: played, dataDir }, (trial) => trial.saturate());
  const database = new DatabaseSync(sqlitePath(dataDir));
  const originals = database
    .prepare("SELECT code FROM matches")
    .all()
    .map(({ code }) => code as string);
  database.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
    CREATE TEMP TABLE entries AS SELECT * FROM main.entries; CREATE INDEX temp.by_code ON entries (code); BEGIN`);
  const [entries, table, match] = Object.values(COPY).map((sql) => database.prepare(sql));
  for (const [index, to] of codesUpTo(matches, originals).entries()) {
    const names = { to, from: originals[index % originals.length] as string };
    entries?.run(names);
    table?.run(names);
    match?.run({ ...names, id: randomBytes(16).toString("hex") });
    // A turn of the event loop lets Ctrl-C through.
    if (index % BATCH === 0) await setImmediate();
  }
  database.exec("COMMIT; PRAGMA journal_mode = WAL");
  database.close();
  // Synced now, so that the measurement does not share the disk with it.
  const file = await open(sqlitePath(dataDir), "r+");
  await file.sync().finally(() => file.close());
}
