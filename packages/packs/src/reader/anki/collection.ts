/// <reference path="./sql-js.d.ts" />
import type { Database, SqlValue } from "sql.js";
// The page's security policy allows no WebAssembly. sql.js is pinned, since later releases deprecate this build.
import initSqlJs from "sql.js/dist/sql-asm-memory-growth.js";
import { READER_LIMITS } from "../limits.ts";
import { notice } from "../make-notice.ts";
import { checkSize, Unreadable } from "../refusals.ts";

export interface NoteType {
  readonly name: string;
  readonly fields: readonly string[];
}

export interface Note {
  readonly type: NoteType;
  /** The deck of its first card, as in `French::Verbs`. */
  readonly deck: string;
  readonly fields: readonly string[];
}

type Named = Readonly<Record<string, { readonly name: string; readonly flds?: readonly { name: string }[] }>>;

const SEPARATOR = "\x1f";
const CARDS_A_NOTE = 20;

/** The notes in the order that they were added. Any error but `Unreadable` means that the file is damaged. */
export async function readNotes(sqlite: Uint8Array): Promise<Note[]> {
  // Anki keeps a write-ahead log, which sql.js cannot open. These two bytes say whether there is one.
  sqlite.fill(1, 18, 20);
  const database = new (await initSqlJs()).Database(sqlite);
  try {
    keepPlainTables(database);
    return notesIn(database);
  } finally {
    database.close();
  }
}

/** Forgets Anki's own collation, without which no query runs, and whatever could make a query run without end. */
function keepPlainTables(database: Database): void {
  database.exec(`
    PRAGMA writable_schema = ON;
    DELETE FROM sqlite_master WHERE type IN ('view', 'trigger') OR rootpage = 0 OR type = 'index' AND sql NOT NULL;
    UPDATE sqlite_master SET sql = replace(sql, 'unicase', 'binary');
    PRAGMA writable_schema = RESET;`);
  if (database.exec("SELECT 1 FROM sqlite_master, pragma_table_xinfo(sqlite_master.name) WHERE hidden")[0])
    throw new Error("A column is computed.");
}

function notesIn(database: Database): Note[] {
  const limit = READER_LIMITS.rows;
  let read = 0;
  const select = (query: string, most: number = limit): string[][] => {
    const rows: string[][] = [];
    const statement = database.prepare(`SELECT ${query}`);
    while (statement.step()) {
      const row = statement.get().map((value: SqlValue) => String(value));
      // Pages that point to each other can give more than the file holds.
      for (const value of row) read += value.length;
      checkSize("collection", read);
      if (rows.push(row) > most) throw new Unreadable(notice("too-large.notes", { limit }));
    }
    return rows;
  };

  const types = new Map<string, { name: string; fields: string[] }>();
  const decks = new Map<string, string>();
  if (select("1 FROM sqlite_master WHERE name = 'notetypes'").length > 0) {
    for (const [id = "", name = ""] of select("id, name FROM notetypes")) types.set(id, { name, fields: [] });
    for (const [id = "", name = ""] of select("ntid, name FROM fields")) types.get(id)?.fields.push(name);
    for (const [id = "", name = ""] of select("id, name FROM decks"))
      decks.set(id, name.replaceAll(SEPARATOR, "::"));
  } else {
    const [models = {}, named = {}] =
      select("models, decks FROM col")[0]?.map((json): Named => JSON.parse(json)) ?? [];
    for (const [id, { name, flds = [] }] of Object.entries(models))
      types.set(id, { name: String(name), fields: flds.map((field) => String(field.name)) });
    for (const [id, { name }] of Object.entries(named)) decks.set(id, String(name));
  }

  const notes = select("id, mid, flds FROM notes");
  // A card that is on loan to a filtered deck keeps its own deck in `odid`.
  const cards = select("nid, iif(odid, odid, did) FROM cards", limit * CARDS_A_NOTE);
  const deckOf = new Map(cards.reverse().map(([note, deck = ""]) => [note, decks.get(deck)]));
  const unknown: NoteType = { name: "", fields: ["1", "2"] };
  return notes.map(([id, type = "", fields = ""]) => ({
    type: types.get(type) ?? unknown,
    deck: deckOf.get(id) ?? "",
    fields: fields.split(SEPARATOR, READER_LIMITS.columns),
  }));
}
