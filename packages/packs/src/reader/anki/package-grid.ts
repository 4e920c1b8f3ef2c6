import { frequencies } from "../counting.ts";
import { guessColumns } from "../grid/columns.ts";
import type { Grid, Row } from "../grid/grid.ts";
import { excerpt, type Notice, notice, quotedList } from "../make-notice.ts";
import { asNotes, plainNote } from "../markup/notes.ts";
import type { CellLayout } from "../parsed-pack.ts";
import { checkColumnCount, checkSize, Unreadable } from "../refusals.ts";
import { type Note, type NoteType, readNotes } from "./collection.ts";
import { unpackCollection } from "./unpack.ts";

type NoteRow = Row & Omit<Note, "fields">;

/** A preview reads the same file again after each change, and opening it is most of the work. */
const opened = new WeakMap<Blob, Promise<readonly NoteRow[]>>();

/** The notes of an Anki package as rows, with a column for each name that a field has in any type of note. */
export async function packageGrid(file: Blob, asked: CellLayout): Promise<Grid> {
  if (!opened.has(file)) opened.set(file, open(file));
  const all = (await opened.get(file)) ?? [];
  const decks = decksOf(all);
  const deck = asked.deck && decks.find((name) => name.toLowerCase() === asked.deck?.toLowerCase());
  if (asked.deck && !deck)
    throw new Unreadable(notice("unknown-deck", { name: excerpt(asked.deck), decks: quotedList(decks) }));
  const notes = deck ? all.filter((note) => isIn(note, deck)) : all;

  const types = frequencies(notes.map(({ type }) => type)).map(([type]) => type);
  const headings = [...new Set(types.flatMap(({ fields }) => fields))];
  checkColumnCount(headings.length);
  checkColumnCount(types.length);
  const guesses = new Map(types.map((type) => [type, guessFields(type, notes, headings)]));
  const rows = notes.map(({ type, deck: _, cells, ...row }): Row => {
    const placed: string[] = [];
    for (const [at, field] of type.fields.entries()) placed[headings.indexOf(field)] = cells[at] ?? "";
    return { ...row, cells: placed, columns: guesses.get(type)?.columns };
  });

  const used = new Set(notes.map((note) => note.deck));
  const title = deck || decks.findLast((name) => notes.every((note) => isIn(note, name)));
  const grid: Grid = {
    rows,
    header: { row: 0, cells: headings },
    title: title === "Default" ? undefined : title?.split("::").at(-1),
    decks,
    columnNotices: [...guesses.values()].flatMap(({ notices }) => notices),
    layout: { deck: deck ?? "" },
    notices: !deck && used.size > 1 ? [notice("guess.decks", { count: used.size })] : [],
  };
  return asNotes(grid, asked);
}

async function open(file: Blob): Promise<NoteRow[]> {
  checkSize("package", file.size);
  let notes: Note[];
  try {
    notes = await readNotes(await unpackCollection(file));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(notice("damaged-file.anki"));
  }
  return notes.map(({ fields, ...note }, at) => ({
    ...note,
    ...plainNote({ row: at + 1, cells: fields }, true),
  }));
}

function isIn(note: NoteRow, deck: string): boolean {
  return note.deck === deck || note.deck.startsWith(`${deck}::`);
}

/** Every deck that has a note, and the decks above those. */
function decksOf(notes: readonly NoteRow[]): string[] {
  const paths = [...new Set(notes.map(({ deck }) => deck))]
    .filter(Boolean)
    .map((deck) => deck.split("::", 20));
  const names = paths.flatMap((path) => path.map((_, depth) => path.slice(0, depth + 1).join("::")));
  return [...new Set(names)].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** Each type of note has its own two likeliest fields. */
function guessFields(
  type: NoteType,
  notes: readonly NoteRow[],
  headings: readonly string[],
): { readonly columns: readonly [number, number]; readonly notices: readonly Notice[] } {
  const rows = notes.filter((note) => note.type === type);
  const { indexes, unused } = guessColumns({ rows, header: { row: 0, cells: type.fields } });
  const [name = "", meaning = ""] = indexes.map((index) => type.fields[index]);
  const guess = notice("guess.fields", {
    type: excerpt(type.name),
    name: excerpt(name),
    meaning: excerpt(meaning),
    unused: quotedList(unused.map(({ label }) => label)),
  });
  return {
    columns: [headings.indexOf(name), headings.indexOf(meaning)],
    notices: unused.length > 0 ? [guess] : [],
  };
}
