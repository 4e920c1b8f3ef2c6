import type { Row } from "../grid/grid.ts";
import { hasListMark } from "./list-marks.ts";

const OPTION = /^\s*\(?([a-h1-9])[.)]\s/i;

/**
 * Lines with no separator become the start of the name below them: `always`, or else where they hold a question
 * or the choices that the name goes on with.
 */
export function joinToNextRow(rows: readonly Row[], always: boolean, between: string): Row[] {
  const joined: Row[] = [];
  let loose: Row[] = [];
  for (const row of rows) {
    const above = row.row === (loose.at(-1)?.row ?? Number.NaN) + 1 ? loose : [];
    if (!row.omission && row.cells.length === 1) {
      loose = above;
      loose.push(row);
      joined.push(row);
      continue;
    }
    loose = [];
    const [name = "", ...others] = row.cells;
    const lines = row.omission ? [] : above.map(({ cells }) => cells.join());
    const start = always ? 0 : startOfName(lines, name);
    joined.length -= lines.length - start;
    const cells = [[...lines.slice(start), name].join(between), ...others];
    joined.push(start < lines.length ? { ...row, cells, doubt: "joined-name" } : row);
  }
  return joined;
}

function startOfName(lines: readonly string[], name: string): number {
  const question = lines.findIndex((line) => /[?？؟]$/.test(line.trimEnd()));
  if (question >= 0) return question;
  const [last, next] = [lines.at(-1) ?? "", name].map((line) => OPTION.exec(line)?.[1]?.charCodeAt(0));
  return last && next === last + 1 ? 0 : lines.length;
}

/**
 * A row with no separator continues the card before it, as in a Quizlet export, or else is left out.
 * `join` undefined means that only an indented line continues a card, as in a typed list.
 */
export function joinUnsplitRows(rows: readonly Row[], join: boolean | undefined, between: string): Row[] {
  const joined: Row[] = [];
  let previous = 0;
  for (const row of rows) {
    const [text = ""] = row.cells;
    const card = joined.at(-1);
    const adjacent = row.row === previous + 1;
    previous = row.row;
    if (row.omission || row.cells.length > 1) {
      // Where cards end at line breaks, nothing says which of the two cards a line belongs to.
      const unsure = join && between === "\n" && adjacent && card?.doubt === "joined" && !row.omission;
      joined.push(unsure ? { ...row, doubt: row.doubt ?? "after-joined" } : row);
    } else if (card && !card.omission && adjacent && (join ?? (/^\s/.test(text) && !hasListMark(text)))) {
      const cells = card.cells.with(-1, `${card.cells.at(-1)}${between}${text}`);
      joined[joined.length - 1] = { ...card, cells, doubt: "joined" };
    } else {
      joined.push({ ...row, omission: "no-separator" });
    }
  }
  return joined;
}
