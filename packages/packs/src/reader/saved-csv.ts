import type { Pair } from "@matchtable/rules";

/** A text that opens with this line is one of ours, and is read without guessing. */
export const SAVED_HEADER = '"name","meaning"';

// A spreadsheet that expects semicolons starts a cell after one, and after a line break, quoted or not.
const FORMULA = /(^|[;\n])(['" ]{0,300}[-+=@－＋＝＠])/g;
const GUARDED_FORMULA = /(^|[;\n])'(['" ]{0,300}[-+=@－＋＝＠])/g;

/** A line of CSV, with an apostrophe before any text that a spreadsheet would run as a formula. */
export function csvRow(cells: readonly (string | number)[]): string {
  const field = (text: string): string => `"${text.replace(FORMULA, "$1'$2").replaceAll('"', '""')}"`;
  return `${cells.map((cell) => (typeof cell === "number" ? cell : field(cell))).join(",")}\r\n`;
}

/** CSV that a spreadsheet opens as UTF-8. */
export function toCsv(pairs: readonly Pair[]): string {
  const rows = pairs.map(({ name, meaning }) => csvRow([name, meaning]));
  return `\ufeff${SAVED_HEADER}\r\n${rows.join("")}`;
}

/** Takes out the apostrophes that `toCsv` put in. */
export function withoutFormulaGuards(cell: string): string {
  return cell.replace(GUARDED_FORMULA, "$1$2");
}
