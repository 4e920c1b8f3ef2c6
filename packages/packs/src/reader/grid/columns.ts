import { cardText, isFilled } from "../card-text.ts";
import { fraction } from "../counting.ts";
import { excerpt, type Notice, notice, shortList } from "../make-notice.ts";
import type { ParsedPack } from "../parsed-pack.ts";
import type { Grid } from "./grid.ts";
import { type Role, roleOf } from "./heading-words.ts";

interface Column {
  readonly index: number;
  readonly label: string;
  readonly role: Role | undefined;
  /** The cells that hold anything. */
  readonly cells: readonly string[];
}

export interface ChosenColumns {
  readonly available: ParsedPack["columns"];
  /** The names' column and the meanings'. */
  readonly indexes: readonly [number, number];
  readonly notices: readonly Notice[];
}

/** Which columns hold the names and the meanings: those that the header says, or else the first likely two. */
export function chooseColumns(grid: Grid, asked: readonly [number, number] | undefined): ChosenColumns {
  const all = columnsOf(grid);
  const available = all.map(({ index, label }) => ({ index, label }));
  if (asked) return { available, indexes: asked, notices: [] };

  const usable = all.filter(({ index }) => !grid.skippedColumns?.includes(index));
  const fullest = Math.max(0, ...usable.map(({ cells }) => cells.length));
  const unlikeliness = (column: Column): number =>
    (column.cells.length < fullest / 2 ? 4 : 0) +
    (column.role === "extra" ? 2 : 0) +
    (!column.role && isRepetitive(column) ? 1 : 0) +
    (column === usable[0] && isNumbering(column) ? 3 : 0);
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

  const unused = usable
    .filter(({ index }) => index !== name && index !== meaning)
    .map(({ index, label }) => notice("item.column", { number: index + 1, label: excerpt(label) }));
  const guess = notice("guess.columns", {
    name: name + 1,
    meaning: meaning + 1,
    count: unused.length,
    unused: shortList(unused),
  });
  return { available, indexes: [name, meaning], notices: unused.length > 0 ? [guess] : [] };
}

function columnsOf({ rows, header }: Grid): Column[] {
  const cellsByColumn: string[][] = [];
  for (const { cells, omission } of rows) {
    if (omission) continue;
    cells.forEach((cell, index) => {
      if (!isFilled(cell)) return;
      cellsByColumn[index] ??= [];
      cellsByColumn[index].push(cell);
    });
  }
  return cellsByColumn.flatMap((cells, index) => {
    const heading = header?.cells[index] ?? "";
    const label = cardText((isFilled(heading) ? heading : (cells[0] ?? "")).slice(0, 60));
    return { index, label, role: roleOf(heading), cells };
  });
}

function isNumbering({ cells }: Column): boolean {
  const numbers = cells.slice(0, 200).map((cell) => Number(/^\s*#?(\d+)[.)]?\s*$/.exec(cell)?.[1]));
  return fraction(numbers.slice(1), (number, at) => number === (numbers[at] ?? 0) + 1) >= 0.7;
}

/** A deck's name, a part of speech or a tag, rather than something to learn. */
function isRepetitive({ cells }: Column): boolean {
  const sample = cells.slice(0, 200);
  return sample.length > 5 && new Set(sample).size <= sample.length / 3;
}
