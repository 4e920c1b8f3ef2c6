import { isFilled, isNumber } from "./card-text.ts";
import { roleOf } from "./heading-words.ts";
import type { Row } from "./reading.ts";
import { share } from "./tally.ts";

export interface Headed {
  readonly header?: Row;
  /** All the other rows, with those above the header marked as titles. */
  readonly rows: readonly Row[];
}

const ROWS_ABOVE = 8;
const ROWS_COMPARED = 50;
const TITLE_WORDS =
  /\b(week|unit|lesson|chapter|vocab\w*|words|terms|list|flashcards|exported|created|generated|updated)\b/i;

/** Finds the header and any titles above it. `asked` says that there is a header, or that there is none. */
export function findHeader(rows: readonly Row[], asked: boolean | undefined): Headed {
  const wide = rows.filter((row) => !row.omission && filled(row).length > 1);
  const [first] = wide;
  if (!first) return { rows };
  const below = wide.slice(1, ROWS_COMPARED);
  const found = namedHeader(wide) ?? (asked || headsOthers(first, below) ? first : undefined);
  const header = asked === false ? undefined : found;
  const titles = header || asked === false ? 0 : titleRows(wide);
  const start = header ?? wide[titles] ?? first;
  const doubt = header || asked === false || titles > 0 ? undefined : doubtAbout(first, below);

  const marked = rows.flatMap((row): Row[] => {
    if (row === header) return [];
    if (row.row < start.row) return [{ ...row, omission: row.omission ?? "title" }];
    if (header && repeats(row, header)) return [{ ...row, omission: "header" }];
    return [row === first && doubt ? { ...row, doubt } : row];
  });
  return { header, rows: marked };
}

/** Whether these cells are headings beyond doubt: "word, palabra" is a pair, since both words say "name". */
export function areHeadings(cells: readonly string[]): boolean {
  const roles = cells.slice(0, 30).map(roleOf);
  const known = roles.filter((role) => role !== undefined);
  const sides = known.filter((role) => role !== "extra");
  if (sides.length === 0 || known.length < 2) return false;
  return known.length > 2 || known[0] !== known[1] || known[0] === "side";
}

function namedHeader(wide: readonly Row[]): Row | undefined {
  const at = wide.slice(0, ROWS_ABOVE).findIndex((row) => areHeadings(row.cells));
  const row = wide[at];
  if (!row) return undefined;
  const roles = row.cells.map(roleOf);
  const explicit = roles.includes("name") && roles.includes("meaning");
  // In a pack of languages' names, every row would pass for a header.
  if (!explicit && share(wide.slice(at + 1, at + 10), (next) => areHeadings(next.cells)) > 0.3)
    return undefined;
  // Further down it may be one pair among others, unless something sets it off from the rows above.
  const above = wide[at - 1];
  if (!above || above.row < row.row - 1 || filled(above).length !== filled(row).length) return row;
  return explicit && (at < 3 || looksLikeTitle(above)) ? row : undefined;
}

/** Whether a row of words that we do not know still shows itself a header, by being unlike its columns. */
function headsOthers(first: Row, below: readonly Row[]): boolean {
  if (below.length < 5 || first.cells.some(isNumber)) return false;
  const overNumbers = unlike(first, below, (cell) => /\d/.test(cell) && !/\p{L}{2}/u.test(cell));
  const overOtherScript = unlike(first, below, (cell) => /[^\P{L}\p{sc=Latin}]/u.test(cell));
  const known = first.cells.some((cell) => roleOf(cell));
  if (known) return overNumbers || overOtherScript || capitalisedAlone(first, below);
  return overNumbers && below.every((row) => row.cells.some(isNumber)) && !looksLikeTitle(first);
}

/** Whether, in some column, every cell below has a trait that the first row's lacks. */
function unlike(first: Row, below: readonly Row[], trait: (cell: string) => boolean): boolean {
  return first.cells.some(
    (cell, column) =>
      /\p{L}{2}/u.test(cell) && !trait(cell) && below.every((row) => trait(row.cells[column] ?? "")),
  );
}

function capitalisedAlone(first: Row, below: readonly Row[]): boolean {
  const capitalised = (row: Row): boolean => filled(row).every((cell) => /^\s*\p{Lu}/u.test(cell));
  return capitalised(first) && !below.some(capitalised);
}

/** How many of the first rows are a title block that happens to hold the separator. */
function titleRows(wide: readonly Row[]): number {
  const block = wide.slice(0, 4).findIndex((row, at) => (wide[at + 1]?.row ?? 0) > row.row + 1) + 1;
  return wide.slice(0, block).some(looksLikeTitle) && !doubleSpaced(wide.slice(block)) ? block : 0;
}

function doubtAbout(first: Row, below: readonly Row[]): Row["doubt"] {
  if (below.length < 5) return undefined;
  const heading = first.cells.some((cell) => (roleOf(cell) ?? "extra") !== "extra");
  if (heading || capitalisedAlone(first, below)) return "maybe-header";
  const apart = (below[0]?.row ?? 0) > first.row + 1 && !first.cells.some((cell) => cell.includes("\n"));
  return apart && !doubleSpaced(below) ? "maybe-title" : undefined;
}

function doubleSpaced(rows: readonly Row[]): boolean {
  return share(rows, (row, at) => (rows[at + 1]?.row ?? 0) > row.row + 1) > 0.5;
}

function looksLikeTitle(row: Row): boolean {
  return row.cells.some((cell) => TITLE_WORDS.test(cell.slice(0, 100)));
}

/** The header again, as where two exports were pasted together, or its second row. */
function repeats(row: Row, header: Row): boolean {
  const plain = (cell = ""): string => cell.slice(0, 100).trim().toLowerCase();
  if (header.cells.every((cell, column) => plain(cell) === plain(row.cells[column]))) return true;
  if (row.row !== header.row + 1) return false;
  return areHeadings(row.cells) || filled(row).every((cell) => /^\s*[([].*[)\]]\s*$/.test(plain(cell)));
}

function filled(row: Row): string[] {
  return row.cells.filter(isFilled);
}
