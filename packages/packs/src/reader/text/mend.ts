import { isFilled } from "../card-text.ts";
import type { Row } from "../reading.ts";
import { commonest, share } from "../tally.ts";
import { isDecoration } from "./lines.ts";
import { hasListMark } from "./list-marks.ts";

export function markDecoration(row: Row): Row {
  const [first = "", ...others] = row.cells;
  const alone = !others.some(isFilled);
  // "# of sides, three" is a pair, so a row that splits must hold no words at all to be decoration.
  const line = alone ? first : row.cells.join("|");
  const decoration = isDecoration(line) && (alone || !/[\p{L}\p{N}]/u.test(line));
  return decoration ? { ...row, omission: "comment" } : row;
}

/** Puts back together the cells of a row that was cut at an unquoted comma or semicolon in its own text. */
export function rejoinCells(rows: readonly Row[], header: Row | undefined, delimiter: string): Row[] {
  const width = header?.cells.length ?? usualWidth(rows);
  const used = (row: Row): readonly string[] => row.cells.slice(0, row.cells.findLastIndex(isFilled) + 1);
  // Where every row is too wide in the same way, it is the header that lacks a name.
  const unnamedColumn = share(rows, (row) => tightWidth(used(row)) > width) > 0.8;

  return rows.map((row): Row => {
    const cells = used(row);
    if (row.omission || cells.length <= width || unnamedColumn) return row;
    if (tightWidth(cells) === width) {
      const glued = cells.join("\0").replaceAll("\0 ", `${delimiter} `).split("\0");
      // "a, b" after the separator is plainly prose. Before it, the writer may have meant the first comma.
      return { ...row, cells: glued, doubt: cells[1]?.startsWith(" ") ? "several-separators" : row.doubt };
    }
    if (width > 2) return header ? { ...row, omission: "extra-cells" } : row;
    return { ...row, cells: [cells[0] ?? "", cells.slice(1).join(delimiter)], doubt: "several-separators" };
  });
}

/** How many cells there would be if a delimiter followed by a space were punctuation. */
function tightWidth(cells: readonly string[]): number {
  return cells.filter((cell, at) => at === 0 || !cell.startsWith(" ")).length;
}

function usualWidth(rows: readonly Row[]): number {
  const split = rows.filter(({ cells, omission }) => !omission && cells.length > 1).map(({ cells }) => cells);
  const tight = commonest(split.map(tightWidth)) ?? 1;
  if (share(split, (cells) => cells.length === 2) >= 0.2) return 2;
  return tight > 1 ? tight : (commonest(split.map((cells) => cells.length)) ?? 2);
}

/**
 * A row with no separator continues the card before it, as in a Quizlet export, or else is left out.
 * `join` undefined means that only an indented line continues a card, as in a typed list.
 */
export function joinLooseRows(rows: readonly Row[], join: boolean | undefined, between: string): Row[] {
  const joined: Row[] = [];
  let previous = 0;
  for (const row of rows) {
    const [text = ""] = row.cells;
    const card = joined.at(-1);
    const adjacent = row.row === previous + 1;
    previous = row.row;
    if (row.omission || row.cells.length > 1) {
      joined.push(row);
    } else if (card && !card.omission && adjacent && (join ?? (/^\s/.test(text) && !hasListMark(text)))) {
      const cells = card.cells.with(-1, `${card.cells.at(-1)}${between}${text}`);
      joined[joined.length - 1] = { ...card, cells, doubt: "joined" };
    } else {
      joined.push({ ...row, omission: "no-separator" });
    }
  }
  return joined;
}
