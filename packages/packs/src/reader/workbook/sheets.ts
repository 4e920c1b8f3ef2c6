import { decodeXML } from "entities/decode";
import { strToU8, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { READER_LIMITS } from "../limits.ts";
import { notice } from "../notice-values.ts";
import { checkColumnCount, Unreadable } from "../unreadable.ts";
import { numberFormatter } from "./number-formats.ts";
import { unpackWorkbook } from "./unpack.ts";
import { attribute, checkWellFormed, openingTags, tagsNamed } from "./xml.ts";

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  /** From row 1 and column A, as the sheet shows them. */
  readonly rows: readonly (readonly string[])[];
}

/** A number's cell, as `plainTags` leaves it, up to the start of its value. */
const STYLED_NUMBER =
  /t="n" s="(\d+)">(?:\s*<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?)?\s*<((?:\w+:)?v)>(?!<)/g;

const EMPTY_CELL = /(<(?:\w+:)?c [^<>]*[^<>/])>\s*<\/(?:\w+:)?c>/g;

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpackWorkbook(bytes);
  for (const xml of parts.values()) checkWellFormed(xml);
  const workbook = parts.get("xl/workbook.xml") ?? "";
  const listed = tagsNamed(workbook, "sheet");
  if (listed.length > READER_LIMITS.sheets)
    throw new Unreadable(notice("too-large.sheets", { limit: READER_LIMITS.sheets }));
  const hidden = listed
    .filter((tag) => /hidden/i.test(attribute(tag, "state") ?? ""))
    .map((tag) => decodeXML(attribute(tag, "name") ?? ""));

  const show = numberFormatter(parts.get("xl/styles.xml") ?? "", workbook);
  // Stored without compression, because the library hands large compressed parts to a worker made from a blob.
  const archive = zipSync(boundedParts(parts), { level: 0 });
  const sheets = await readXlsxFile(archive.slice().buffer, {
    parseNumber: (styled: string) => {
      const [value, style] = styled.split("@").reverse().map(Number);
      return show(value ?? 0, style ?? 0);
    },
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    hidden: hidden.includes(sheet),
    rows: data.map((row) => row.map(cellText)),
  }));
}

function cellText(value: unknown): string {
  if (value instanceof Date)
    return value
      .toISOString()
      .replace(/T00:00:00.000Z|:00.000Z|.000Z/, "")
      .replace("T", " ");
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

/**
 * The library fills the whole rectangle up to a sheet's last cell, so one far-off address could exhaust memory,
 * and it drops number formats. So each sheet is measured first, and each number is prefixed with its style.
 */
function boundedParts(parts: ReadonlyMap<string, string>): Record<string, Uint8Array> {
  let cells = 0;
  const entries = Array.from(parts, ([path, xml]) => {
    if (!xml.includes("sheetData")) return [path, strToU8(xml)] as const;
    const sheet = plainTags(xml);
    cells += sheet.cells;
    return [path, strToU8(sheet.xml.replace(STYLED_NUMBER, 't="n"><$2>$1@'))] as const;
  });
  if (cells <= READER_LIMITS.workbookCells) return Object.fromEntries(entries);
  throw new Unreadable(notice("too-large.cells", { limit: READER_LIMITS.workbookCells }));
}

/** Writes each row's and cell's tag afresh, so that the library sees no address that was not measured. */
function plainTags(sheet: string): { readonly xml: string; readonly cells: number } {
  const at = { row: 0, column: 0 };
  const last = { row: 0, column: 0 };
  const xml = sheet
    .replace(EMPTY_CELL, "$1/>")
    .replace(openingTags("row|c"), (tag, element: string, name: string) => {
      const address = /^([A-Z]{0,3})(\d{1,7})$/.exec(attribute(tag, "r") ?? "");
      if (name === "row") Object.assign(at, { row: address ? Number(address[2]) : at.row + 1, column: 0 });
      else at.column = address?.[1] ? columnNumber(address[1]) : at.column + 1;
      if (tag.endsWith("/>")) return "";
      if (name === "row") return `<${element}>`;
      checkColumnCount(at.column);
      last.row = Math.max(last.row, at.row);
      last.column = Math.max(last.column, at.column);
      const type = /^\w+$/.exec(attribute(tag, "t") ?? "")?.[0] ?? "n";
      const style = /^\d+$/.exec(attribute(tag, "s") ?? "")?.[0] ?? "0";
      // As a formula's text, an error value is kept, so that the reason for leaving its row out can name it.
      return `<${element} r="${columnLetters(at.column)}${at.row}" t="${type === "e" ? "str" : type}" s="${style}">`;
    });
  // A row costs about as much as ten cells, however narrow it is.
  return { xml, cells: last.row * Math.max(last.column, 10) };
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnLetters(Math.floor((column - 1) / 26)) + letter : letter;
}
