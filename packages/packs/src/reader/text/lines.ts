import { isFilled } from "../card-text.ts";
import { READER_LIMITS } from "../limits.ts";
import { checkColumnCount, checkRowCount } from "../refusals.ts";

export interface Line {
  readonly row: number;
  readonly text: string;
}

/** Nothing but white space, separators and empty quotes, as a spreadsheet writes an empty row. */
export function isBlank(line: string): boolean {
  return !/[^\s,;|"]/.test(line);
}

/** The pieces of a text that are not blank, each with its number. */
export function linesOf(text: string, between: string): Line[] {
  const lines: Line[] = [];
  for (let row = 1, start = 0; start < text.length; row++) {
    const end = endOf(text, between, start);
    const piece = text.slice(start, end);
    if (piece && !isBlank(piece)) checkRowCount(lines.push({ row, text: piece }));
    start = end + between.length;
  }
  return lines;
}

export function endOf(text: string, between: string, start: number): number {
  const end = text.indexOf(between, start);
  return end < 0 ? text.length : end;
}

export function splitWithoutQuotes(line: string, delimiter: string): string[] {
  return withinColumnLimit(line.split(delimiter));
}

/** Empty cells past the limit are dropped, since a spreadsheet writes one for each column ever formatted. */
export function withinColumnLimit(cells: string[]): string[] {
  checkColumnCount(cells.findLastIndex(isFilled) + 1);
  return cells.slice(0, READER_LIMITS.columns);
}
