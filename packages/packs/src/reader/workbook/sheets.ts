import {
  type CellObject,
  CFB,
  type ParsingOptions,
  parse_zip,
  utils,
  type WorkBook,
  type WorkSheet,
} from "@e965/xlsx";
import { READER_LIMITS } from "../limits.ts";
import { notice } from "../make-notice.ts";
import { checkColumnCount, Unreadable } from "../refusals.ts";
import { cellText } from "./cell-text.ts";
import { unpackWorkbook } from "./unpack.ts";

declare module "@e965/xlsx" {
  /** `read` for an archive that is already unpacked. SheetJS exports it without a type. */
  export function parse_zip(archive: unknown, options: ParsingOptions): WorkBook;
}

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  /** From row 1 and column A, as the sheet shows them. */
  readonly rows: readonly (readonly string[])[];
}

const VALUES_ONLY = {
  cellFormula: false,
  cellHTML: false,

  cellNF: true,
  cellDates: true,
  UTC: true,
};
/** SheetJS makes a cell for every address that a link covers, and applies a format of any length to each cell. */
const COSTLY_TAG = /<(?:\w+:)?(?:hyperlink\b[^<>]*|numFmt\b[^<>]{1000,})>/g;
const ADDRESS = /^[A-Z]{1,3}[1-9]\d{0,6}$/;
/** A row costs about as much as this many cells, however narrow it is. */
const ROW_COST = 10;

/** Any error but `Unreadable` means that the workbook is damaged. */
export function readSheets(bytes: Uint8Array): Sheet[] {
  const archive = CFB.utils.cfb_new();
  for (const [path, xml] of unpackWorkbook(bytes))
    CFB.utils.cfb_add(archive, path, new TextEncoder().encode(xml.replace(COSTLY_TAG, "")), { unsafe: true });
  if (parse_zip(archive, { bookSheets: true }).SheetNames.length > READER_LIMITS.sheets)
    throw new Unreadable(notice("too-large.sheets", { limit: READER_LIMITS.sheets }));

  const book = parse_zip(archive, { ...VALUES_ONLY });
  const from1904 = Boolean(book.Workbook?.WBProps?.date1904);
  let spanned = 0;
  return book.SheetNames.map((name, at) => {
    const cells = cellsOf(book.Sheets[name]);
    const height = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
    const width = cells.reduce((most, { column }) => Math.max(most, column + 1), 0);
    checkColumnCount(width);
    spanned += height * Math.max(width, ROW_COST);
    if (spanned > READER_LIMITS.workbookCells)
      throw new Unreadable(notice("too-large.cells", { limit: READER_LIMITS.workbookCells }));
    const rows = Array.from({ length: height }, () => Array<string>(width).fill(""));
    for (const { row, column, cell } of cells) (rows[row] as string[])[column] = cellText(cell, from1904);
    return { name, hidden: Boolean(book.Workbook?.Sheets?.[at]?.Hidden), rows };
  });
}

/** The cells that hold a value, placed from 0. One with no valid address follows the cell before it. */
function cellsOf(sheet: WorkSheet | undefined): { row: number; column: number; cell: CellObject }[] {
  if (!sheet) throw new Error("A sheet cannot be parsed.");
  let at = { r: 0, c: -1 };
  return Object.entries(sheet)
    .filter(([key]) => !key.startsWith("!"))
    .map(([address, cell]) => {
      at = ADDRESS.test(address) ? utils.decode_cell(address) : { r: at.r, c: at.c + 1 };
      return { row: at.r, column: at.c, cell };
    });
}
