import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { zstdCompressSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";

export const FORMS = ["anki2", "anki21", "anki21b"];
const BASIC = { Basic: ["Front", "Back"] };

/**
 * The columns that the reader uses of Anki's schema 11, or of schema 18 if `modern`. A note is its fields, or
 * `{ fields, type, deck }`. `after` is SQL to run last.
 */
export function collection(notes, { types = BASIC, modern = false, after = "" } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "matchtable-anki-"));
  const database = new DatabaseSync(join(folder, "collection"), { defensive: false });
  const insert = (table, ...values) =>
    database.prepare(`INSERT INTO ${table} VALUES (${values.map(() => "?")})`).run(...values);
  const [first] = Object.keys(types);
  const full = notes.map((note) => ({
    type: first,
    deck: "Default",
    ...(note.fields ? note : { fields: note }),
  }));
  const decks = [...new Set(full.map(({ deck }) => deck))];
  const byId = (items) => JSON.stringify(Object.fromEntries(items.entries()));

  database.exec(`PRAGMA journal_mode = ${modern ? "WAL" : "OFF"}; PRAGMA synchronous = OFF; BEGIN;
    CREATE TABLE col (models text, decks text);
    CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text);
    CREATE TABLE cards (id integer PRIMARY KEY, nid integer, did integer, odid integer);`);
  if (modern) {
    database.exec(`CREATE TABLE notetypes (id integer PRIMARY KEY, name text COLLATE nocase);
      CREATE TABLE decks (id integer PRIMARY KEY, name text COLLATE nocase);
      CREATE TABLE fields (ntid integer, ord integer, name text COLLATE nocase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
      CREATE UNIQUE INDEX idx_fields_name_ntid ON fields (name, ntid);`);
    insert("col", "", "");
    for (const [id, deck] of decks.entries()) insert("decks", id, deck.replaceAll("::", "\x1f"));
    for (const [id, [name, fields]] of Object.entries(types).entries()) {
      insert("notetypes", id, name);
      for (const [ord, field] of fields.entries()) insert("fields", id, ord, field);
    }
  } else {
    const models = Object.entries(types).map(([name, fields]) => ({
      name,
      flds: fields.map((name) => ({ name })),
    }));
    insert("col", byId(models), byId(decks.map((name) => ({ name }))));
  }
  for (const [id, { type, deck, fields }] of full.entries()) {
    insert("notes", id, Object.keys(types).indexOf(type), fields.join("\x1f"));
    insert("cards", id, id, decks.indexOf(deck), 0);
  }
  // Node cannot define Anki's collation, so its name is written in afterwards.
  database.exec(`${after}; COMMIT; PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase');`);
  database.close();
  const bytes = readFileSync(join(folder, "collection"));
  rmSync(folder, { recursive: true });
  return bytes;
}

/** An `.apkg` in one of `FORMS`. `media` come first, and are stored without compression. */
export function ankiPackage(notes, { form = "anki21b", media = {}, ...terms } = {}) {
  const modern = form === "anki21b";
  const sqlite = collection(notes, { ...terms, modern });
  return zipSync({
    ...Object.fromEntries(Object.entries(media).map(([name, bytes]) => [name, [bytes, { level: 0 }]])),
    "collection.anki2": collection([["Upgrade to read this file.", ""]]),
    [`collection.${form}`]: modern ? [zstdCompressSync(sqlite), { level: 0 }] : sqlite,
    media: strToU8("{}"),
  });
}
