import { isFilled } from "../card-text.ts";
import type { Row } from "../grid/grid.ts";

/** A comment, a Markdown heading or fence, or a line ruled with dashes. */
export function isComment(line: string): boolean {
  return line.length < 500 && /^\s*(?:#{1,6} +\p{L}|\/\/ |```)|^(?=.*[-=_*]{3})[-=_*+:|,;\s]+$/u.test(line);
}

export function markComment(row: Row): Row {
  const [first = "", ...others] = row.cells;
  const alone = !others.some(isFilled);
  // "# of sides, three" is a pair, so a row that splits must hold no words at all to be a comment.
  const line = alone ? first : row.cells.join("|");
  const comment = isComment(line) && (alone || !/[\p{L}\p{N}]/u.test(line));
  return comment ? { ...row, omission: "comment" } : row;
}
