import { PACK_LIMITS } from "@matchtable/rules";
import { isFilled } from "../card-text.ts";
import type { Grid, Row } from "../grid/grid.ts";
import { areHeadings, findHeader } from "../grid/header.ts";
import { excerpt, notice, quotedList } from "../make-notice.ts";
import type { CellLayout } from "../parsed-pack.ts";
import { checkRowCount, Unreadable } from "../refusals.ts";
import { textGrid } from "../text/text-grid.ts";
import { readSheets, type Sheet } from "./sheets.ts";

/** A preview reads the same file again after each change, and unpacking it is most of the work. */
const opened = new WeakMap<Uint8Array, readonly Sheet[]>();
/** One shared string can fill every cell, so cells are cut to a length that is still plainly too long. */
const LONGEST_CELL = PACK_LIMITS.sideLength * 2;

export async function workbookGrid(bytes: Uint8Array, asked: CellLayout): Promise<Grid> {
  const sheets = open(bytes).filter(({ rows }) => rows.length > 0);
  const names = sheets.map(({ name }) => name);
  const sheet =
    asked.sheet === undefined ? likeliestSheet(sheets) : sheets.find(({ name }) => name === asked.sheet);
  if (!sheet && asked.sheet !== undefined)
    throw new Unreadable(notice("unknown-sheet", { name: excerpt(asked.sheet), sheets: quotedList(names) }));
  if (!sheet) return { rows: [], layout: {}, notices: [] };

  const others = names.filter((name) => name !== sheet.name);
  const guess = notice("guess.sheet", { name: excerpt(sheet.name), others: quotedList(others) });
  const grid = await sheetGrid(sheet, asked);
  return {
    ...grid,
    layout: { ...grid.layout, sheet: sheet.name },
    sheets: names,
    notices: [...(others.length > 0 && asked.sheet === undefined ? [guess] : []), ...grid.notices],
  };
}

function open(bytes: Uint8Array): readonly Sheet[] {
  try {
    const sheets = opened.get(bytes) ?? readSheets(bytes);
    opened.set(bytes, sheets);
    return sheets;
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(notice("damaged-file"));
  }
}

/** The first visible sheet with enough pairs to play, a header breaking ties, or else the fullest. */
function likeliestSheet(sheets: readonly Sheet[]): Sheet | undefined {
  const score = ({ rows, hidden }: Sheet): number => {
    const pairs = rows.filter((cells) => cells.filter(isFilled).length > 1);
    const headed = pairs.slice(0, 5).some(areHeadings);
    return Math.min(pairs.length, PACK_LIMITS.minPairs) + (headed ? 0.5 : 0) - (hidden ? 100 : 0);
  };
  return sheets.map((sheet) => ({ sheet, score: score(sheet) })).sort((a, b) => b.score - a.score)[0]?.sheet;
}

async function sheetGrid(sheet: Sheet, asked: CellLayout): Promise<Grid> {
  const cut = (cell: string): string => (cell.length > LONGEST_CELL ? shortened(cell) : cell);
  const rows = sheet.rows.flatMap((cells, at): Row[] =>
    cells.some(isFilled) ? [{ row: at + 1, cells: cells.map(cut) }] : [],
  );
  checkRowCount(rows.length);
  if (rows.some(({ cells }) => cells.filter(isFilled).length > 1))
    return { ...findHeader(rows, asked.header), layout: {} };
  // A list that was pasted into one column is still a list.
  const lines = sheet.rows.map((cells) => cut(cells.find(isFilled) ?? "").replace(/\s/g, " "));
  return textGrid(lines.join("\n"), asked, true);
}

/** With its spaces shown as dots, so that `cardText` cannot shrink what was cut into a card that fits. */
function shortened(cell: string): string {
  return cell.slice(0, LONGEST_CELL).replace(/\s(?=\s)/g, "·");
}
