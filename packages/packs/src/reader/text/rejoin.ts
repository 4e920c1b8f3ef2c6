import { isFilled } from "../card-text.ts";
import { fraction, mostCommon } from "../counting.ts";
import type { Row } from "../grid/grid.ts";

/** Puts back together the cells of a row that was cut at an unquoted comma or semicolon in its own text. */
export function rejoinCells(rows: readonly Row[], header: Row | undefined, delimiter: string): Row[] {
  const width = header?.cells.length ?? usualWidth(rows);
  const used = (row: Row): readonly string[] => row.cells.slice(0, row.cells.findLastIndex(isFilled) + 1);
  // Where every row is too wide in the same way, it is the header that lacks a name.
  const unnamedColumn = fraction(rows, (row) => widthWithoutProse(used(row)) > width) > 0.8;

  return rows.map((row): Row => {
    const cells = used(row);
    if (row.omission || cells.length <= width || unnamedColumn) return row;
    if (widthWithoutProse(cells) === width) {
      const glued = cells.join("\0").replaceAll("\0 ", `${delimiter} `).split("\0");
      // "a, b" after the separator is plainly prose. Before it, the writer may have meant the first comma.
      return { ...row, cells: glued, doubt: cells[1]?.startsWith(" ") ? "several-separators" : row.doubt };
    }
    if (width > 2) return header ? { ...row, omission: "extra-cells" } : row;
    return { ...row, cells: [cells[0] ?? "", cells.slice(1).join(delimiter)], doubt: "several-separators" };
  });
}

/** How many cells there would be if a delimiter followed by a space were punctuation. */
function widthWithoutProse(cells: readonly string[]): number {
  return cells.filter((cell, at) => at === 0 || !cell.startsWith(" ")).length;
}

function usualWidth(rows: readonly Row[]): number {
  const split = rows.filter(({ cells, omission }) => !omission && cells.length > 1).map(({ cells }) => cells);
  const tight = mostCommon(split.map(widthWithoutProse)) ?? 1;
  if (fraction(split, (cells) => cells.length === 2) >= 0.2) return 2;
  return tight > 1 ? tight : (mostCommon(split.map((cells) => cells.length)) ?? 2);
}
