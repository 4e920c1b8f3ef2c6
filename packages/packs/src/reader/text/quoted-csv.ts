import Papa from "papaparse";
import { isFilled } from "../card-text.ts";
import type { Row } from "../grid/grid.ts";
import { checkRowCount } from "../refusals.ts";
import { endOf, isBlank, splitWithoutQuotes, withinColumnLimit } from "./lines.ts";

export interface QuotedCsv {
  readonly rows: readonly Row[];
  /** How many rows had fields in well-formed quotes, and how many had quotes that CSV does not allow. */
  readonly quoted: number;
  readonly malformed: number;
}

/** No card is this long, so a quote that stays open for longer is a stray one. */
const LONGEST_RECORD = 20_000;

/**
 * CSV, parsed a record at a time. Given the whole text, a parser lets one stray quote swallow the rows after
 * it; here that row alone is taken as it stands.
 */
export function parseQuotedCsv(text: string, delimiter: string): QuotedCsv {
  const rows: Row[] = [];
  const opensQuote = new RegExp(`(?:^|[${delimiter}]) *"`);
  let quoted = 0;
  let malformed = 0;
  for (let row = 1, start = 0; start < text.length; row++) {
    const line = text.slice(start, endOf(text, "\n", start));
    const record = opensQuote.test(line) ? quotedRecord(text, start, line, delimiter) : undefined;
    if (record?.cells) {
      if (record.cells.some(isFilled)) rows.push({ row, cells: record.cells });
      // Empty quotes cost as much to parse as full ones, so they count toward the limit.
      checkRowCount(++quoted);
      row += record.text.split("\n").length - 1;
    } else if (record) {
      checkRowCount(++malformed);
      const doubt = countQuotes(line) % 2 === 0 ? undefined : "open-quote";
      rows.push({ row, cells: splitWithoutQuotes(line, delimiter), doubt });
    } else if (line && !isBlank(line)) {
      rows.push({ row, cells: splitWithoutQuotes(line, delimiter) });
    }
    checkRowCount(rows.length);
    start += (record?.text ?? line).length + 1;
  }
  return { rows, quoted, malformed };
}

/** The record that begins with `line`. It has no cells if its quoting is malformed. */
function quotedRecord(
  text: string,
  start: number,
  line: string,
  delimiter: string,
): { readonly text: string; readonly cells?: string[] } {
  const longer = countQuotes(line) % 2 === 1 ? untilQuoteCloses(text, start, delimiter) : undefined;
  const cells = longer && parseRecord(longer, delimiter);
  return longer && cells ? { text: longer, cells } : { text: line, cells: parseRecord(line, delimiter) };
}

function parseRecord(record: string, delimiter: string): string[] | undefined {
  // The parser sees a quote as opening a field only if no space comes before it.
  const padding = new RegExp(`("[^"]*")|(^|[${delimiter}]) +(?=")`, "g");
  const { data, errors } = Papa.parse<string[]>(record.replace(padding, "$1$2").replace(/" {1,99}$/, '"'), {
    delimiter,
    newline: "\n",
  });
  return errors.length === 0 && data.length === 1 ? withinColumnLimit(data[0] ?? []) : undefined;
}

/** The record that starts at `start`, up to the end of the next line with an unpaired quote. */
function untilQuoteCloses(text: string, start: number, delimiter: string): string | undefined {
  const window = text.slice(start, start + LONGEST_RECORD);
  let end = endOf(window, "\n", 0);
  for (let quote = window.indexOf('"', end); quote >= 0; quote = window.indexOf('"', end)) {
    // No cell holds a tab, so one before the closing quote means that the next row has begun.
    if (delimiter === "\t" && window.slice(end, quote).includes("\t")) return undefined;
    end = endOf(window, "\n", quote);
    if (countQuotes(window.slice(quote, end)) % 2 === 1) return window.slice(0, end);
  }
  return undefined;
}

function countQuotes(text: string): number {
  let count = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) count++;
  return count;
}
