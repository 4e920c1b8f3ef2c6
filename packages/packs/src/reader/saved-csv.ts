import type { Pair } from "@matchtable/rules";

/** A text that opens with this line is one of ours, and is read without guessing. */
export const SAVED_HEADER = '"name","meaning"';

// A spreadsheet that expects semicolons starts a cell after one, and after a line break, quoted or not.
const FORMULA = /(^|[;\n])(['" ]{0,300}[-+=@－＋＝＠])/g;
const GUARDED_FORMULA = /(^|[;\n])'(['" ]{0,300}[-+=@－＋＝＠])/g;

/** CSV that a spreadsheet opens as UTF-8, with an apostrophe before whatever it would run as a formula. */
export function toCsv(pairs: readonly Pair[]): string {
  const field = (text: string): string => `"${text.replace(FORMULA, "$1'$2").replaceAll('"', '""')}"`;
  const rows = pairs.map(({ name, meaning }) => `${field(name)},${field(meaning)}\r\n`);
  return `\ufeff${SAVED_HEADER}\r\n${rows.join("")}`;
}

/** Takes out the apostrophes that `toCsv` put in. */
export function withoutFormulaGuards(cell: string): string {
  return cell.replace(GUARDED_FORMULA, "$1$2");
}
