import { isFilled, isNumber } from "../card-text.ts";
import { fraction } from "../counting.ts";
import { excerpt, type Notice, notice } from "../make-notice.ts";
import { isPictureTag } from "../media.ts";
import type { Row } from "./grid.ts";
import { hasOpposite, roleOf } from "./heading-words.ts";

export interface HeaderAndRows {
  readonly header?: Row;
  /** All the other rows, with those above the header marked as titles. */
  readonly rows: readonly Row[];
  readonly notices: readonly Notice[];
}

const ROWS_ABOVE = 8;
const ROWS_COMPARED = 50;
// Each needs its context, because "week", "list" and "created" alone are vocabulary.
const TITLE_WORDS =
  /\b(week|unit|lesson|chapter|class|grade) ?\d|\w (vocab(ulary)?|words|terms|flashcards)\b|\bword list|^(exported|created|generated|updated)\b.*\d/i;

/** Finds the header and any titles above it. `asked` says that there is a header, or that there is none. */
export function findHeader(rows: readonly Row[], asked: boolean | undefined): HeaderAndRows {
  const wide = rows.filter((row) => !row.omission && filled(row).length > 1);
  const named = asked === false ? undefined : namedHeader(wide);
  const titles = named || asked === false ? 0 : titleRows(rows, wide);
  const [first, ...below] = wide.slice(titles, ROWS_COMPARED);
  if (!first) return { rows, notices: [] };
  const header = named ?? ((asked ?? isUnlikeItsColumns(first, below)) ? first : undefined);
  const doubt =
    header || asked === false
      ? undefined
      : doubtAbout(first, below, titles === 0 && isFollowedByBlank(first, rows));

  const marked = rows.flatMap((row): Row[] => {
    if (row === header) return [];
    if (row.row < (header ?? first).row) return [{ ...row, omission: row.omission ?? "title" }];
    if (header && repeats(row, header)) return [{ ...row, omission: "header" }];
    return [row === first && doubt ? { ...row, doubt } : row];
  });
  const lone = header
    ? undefined
    : rows.find((row) => row.row === first.row - 1 && filled(row).every(isSideOfPair));
  if (lone) return { rows: marked, notices: [notice("guess.one-column", { row: lone.row })] };
  // "país, country" could as well be the first card, and so could "front, back" where it is written like the rest.
  const likeCard =
    header?.cells.some(hasOpposite) &&
    !capitalisedAlone(
      header,
      wide.filter(({ row }) => row > header.row),
    );
  if (!header || asked || (namesBothSides(header) && !likeCard)) return { header, rows: marked, notices: [] };
  const guess = notice("guess.header", { row: header.row, text: excerpt(filled(header).join(", ")) });
  return { header, rows: marked, notices: [guess] };
}

function isSideOfPair(cell: string): boolean {
  const role = roleOf(cell);
  return role === "name" || role === "meaning";
}

function namesBothSides({ cells }: Row): boolean {
  const roles = cells.map(roleOf);
  return roles.includes("name") && roles.includes("meaning");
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
  const explicit = namesBothSides(row);
  // In a pack of languages' names, every row would pass for a header.
  if (!explicit && fraction(wide.slice(at + 1, at + 10), (next) => areHeadings(next.cells)) > 0.3)
    return undefined;
  // Further down it may be one pair among others, unless something sets it off from the rows above.
  const above = wide[at - 1];
  if (!above || above.row < row.row - 1 || filled(above).length !== filled(row).length) return row;
  return (explicit && at < 3) || looksLikeTitle(above) ? row : undefined;
}

/** Whether a row of words that we do not know still shows itself a header, by being unlike its columns. */
function isUnlikeItsColumns(first: Row, below: readonly Row[]): boolean {
  if (below.length < 5 || first.cells.some(isNumber)) return false;
  // Whether every cell below has a trait that this one lacks.
  const unlike = (cell: string, column: number, trait: (cell: string) => boolean): boolean =>
    !trait(cell) && below.every((row) => trait(row.cells[column] ?? ""));
  const inOtherScript = (cell: string): boolean => /[^\P{L}\p{sc=Latin}]/u.test(cell.slice(0, 100));
  return (
    first.cells.some((cell, column) => unlike(cell, column, isNumber) && !/\d/.test(cell)) ||
    first.cells.some((cell, column) => namesSide(cell) && unlike(cell, column, inOtherScript)) ||
    first.cells.some((cell, column) => unlike(cell, column, isPictureTag)) ||
    (first.cells.some(namesSide) && capitalisedAlone(first, below))
  );
}

function namesSide(cell: string): boolean {
  return (roleOf(cell) ?? "extra") !== "extra";
}

function capitalisedAlone(first: Row, below: readonly Row[]): boolean {
  const capitalised = (row: Row): boolean => filled(row).every((cell) => /^\s*\p{Lu}/u.test(cell));
  return capitalised(first) && !below.some(capitalised);
}

/** How many of the first rows are a title block that happens to hold the separator. */
function titleRows(rows: readonly Row[], wide: readonly Row[]): number {
  const block = wide.slice(0, 4).findIndex((row) => isFollowedByBlank(row, rows)) + 1;
  return wide.slice(0, block).some(looksLikeTitle) && !doubleSpaced(wide.slice(block)) ? block : 0;
}

function doubtAbout(first: Row, below: readonly Row[], apart: boolean): Row["doubt"] {
  if (below.length < 5) return undefined;
  if (first.cells.some(namesSide) || capitalisedAlone(first, below)) return "maybe-header";
  const titled = looksLikeTitle(first) && !below.some(looksLikeTitle);
  return titled || (apart && !doubleSpaced(below)) ? "maybe-title" : undefined;
}

/** Whether a blank row follows this one. */
function isFollowedByBlank(row: Row, rows: readonly Row[]): boolean {
  const next = rows[rows.indexOf(row) + 1];
  return next !== undefined && next.row > row.row + 1 && !row.cells.some((cell) => cell.includes("\n"));
}

function doubleSpaced(rows: readonly Row[]): boolean {
  return fraction(rows, (row, at) => (rows[at + 1]?.row ?? 0) > row.row + 1) > 0.5;
}

function looksLikeTitle(row: Row): boolean {
  return TITLE_WORDS.test(row.cells.map((cell) => cell.slice(0, 100)).join(","));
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
