import { cardText, isFilled } from "../card-text.ts";
import { fraction } from "../counting.ts";
import { excerpt, type Notice, notice, quotedList, shortList } from "../make-notice.ts";
import { withoutMedia } from "../media.ts";
import type { ColumnRef, ParsedPack, ReadOptions } from "../parsed-pack.ts";
import { Unreadable } from "../refusals.ts";
import type { Grid } from "./grid.ts";
import { type Role, roleOf } from "./heading-words.ts";

type Cells = Pick<Grid, "rows" | "header" | "skippedColumns">;

interface Column {
  readonly index: number;
  readonly label: string;
  readonly role: Role | undefined;
  /** The cells that hold any text. */
  readonly cells: readonly string[];
}

export interface ChosenColumns {
  readonly available: ParsedPack["columns"];
  /** The names' column and the meanings'. */
  readonly indexes: readonly [number, number];
  readonly readings?: number;
  readonly notices: readonly Notice[];
}

const SAMPLE = 200;

/** The columns that were asked for, or else a guess that names those that it leaves out. */
export function chooseColumns(grid: Grid, { columns, readings: asked }: ReadOptions): ChosenColumns {
  const available = columnsOf(grid).map(({ index, label }) => ({ index, label }));
  const readings = asked === undefined ? undefined : indexOf(asked, grid);
  if (columns)
    return {
      available,
      readings,
      indexes: [indexOf(columns[0], grid), indexOf(columns[1], grid)],
      notices: [],
    };

  const { indexes, unused } = guessColumns(grid);
  if (grid.columnNotices) {
    const own = grid.rows.find(({ cells }) => 0 in cells)?.columns;
    return { available, readings, indexes: own ?? indexes, notices: grid.columnNotices };
  }
  const items = unused
    .filter(({ index }) => index !== readings)
    .map(({ index, label }) => notice("item.column", { number: index + 1, label: excerpt(label) }));
  const guess = notice("guess.columns", {
    name: indexes[0] + 1,
    meaning: indexes[1] + 1,
    count: items.length,
    unused: shortList(items),
  });
  return { available, readings, indexes, notices: items.length > 0 ? [guess] : [] };
}

/** Which columns hold the names and the meanings: those that the header says, or else the first likely two. */
export function guessColumns(grid: Cells): { indexes: [number, number]; unused: ParsedPack["columns"] } {
  const usable = columnsOf(grid).filter(({ index }) => !grid.skippedColumns?.includes(index));
  const fullest = Math.max(0, ...usable.map(({ cells }) => cells.length));
  // A count is a line number only ahead of the cards. After a name it may be what is to be learnt.
  let leading = true;
  const unlikeliness = (column: Column): number => {
    const rank =
      (column.cells.length < fullest / 2 ? 4 : 0) +
      (column.role === "extra" ? 2 : 0) +
      (!column.role && isRepetitive(column) ? 1 : 0) +
      (isKey(column) || (leading && isNumbering(column)) ? 3 : 0);
    leading &&= rank > 0;
    return rank;
  };
  const ranked = usable
    .map((column) => ({ column, rank: unlikeliness(column) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ column }) => column);

  const named = ranked.find(({ role }) => role === "name");
  const meant = ranked.find(({ role }) => role === "meaning");
  const spare = ranked
    .filter((column) => column !== named && column !== meant)
    .slice(0, Number(!named) + Number(!meant))
    .sort((a, b) => a.index - b.index);
  const name = (named ?? spare.shift())?.index ?? 0;
  const meaning = (meant ?? spare.shift())?.index ?? name + 1;
  return {
    indexes: [name, meaning],
    unused: usable.filter(({ index }) => index !== name && index !== meaning),
  };
}

function indexOf(column: ColumnRef, { header }: Grid): number {
  if (typeof column === "number") return column;
  const headings = header?.cells.map((cell) => cell.trim()) ?? [];
  const index = headings.findIndex((heading) => heading.toLowerCase() === column.trim().toLowerCase());
  if (index >= 0) return index;
  const name = excerpt(column);
  throw new Unreadable(
    header
      ? notice("unknown-column", { name, headings: quotedList(headings.filter(Boolean)) })
      : notice("unknown-column.no-header", { name }),
  );
}

function columnsOf({ rows, header }: Cells): Column[] {
  const cellsByColumn: string[][] = [];
  for (const { cells, omission } of rows) {
    if (omission) continue;
    cells.forEach((cell, index) => {
      if (!isFilled(cell)) return;
      cellsByColumn[index] ??= [];
      if (isFilled(withoutMedia(cell))) cellsByColumn[index].push(cell);
    });
  }
  return cellsByColumn.flatMap((cells, index) => {
    const heading = header?.cells[index] ?? "";
    const label = cardText(withoutMedia(isFilled(heading) ? heading : (cells[0] ?? "")).slice(0, 60));
    return { index, label, role: roleOf(heading), cells };
  });
}

function isNumbering({ cells }: Column): boolean {
  const numbers = cells.slice(0, SAMPLE).map((cell) => Number(/^\s*#?(\d+)[.)]?\s*$/.exec(cell)?.[1]));
  return fraction(numbers.slice(1), (number, at) => number === (numbers[at] ?? 0) + 1) >= 0.7;
}

/** What a program tells its notes apart by, such as `unit_1_007`, `N5-012`, a UUID or a time in milliseconds. */
function isKey({ cells }: Column): boolean {
  const key = /^(?:[a-z][\w.-]{0,60}(?:_\d+|[-.]\d{3,}|\D0\d{2,})|[\da-f-]{32,36}|1\d{12})$/i;
  return fraction(cells.slice(0, SAMPLE), (cell) => key.test(cell.trim())) >= 0.9;
}

/** A deck's name, a part of speech or a tag, rather than something to learn. */
function isRepetitive({ cells }: Column): boolean {
  const sample = cells.slice(0, SAMPLE);
  return sample.length > 5 && new Set(sample).size <= sample.length / 3;
}
