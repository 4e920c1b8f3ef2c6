import { fraction } from "../counting.ts";

// "1.5" and "-ing" are card text, so a number needs its dot or bracket and a hyphen needs its space.
const LIST_MARK =
  /^\s*(?:(?:\(?\d{1,4}\)|\d{1,4}[.．、](?!\d))\s*|[•◦▪‣●○■]\s*|[-*+–—·]\s+(?:\[[ x]\] )?)(?![-–—=:]\s)(?=[^\s,;|])/;

export function withoutListMark(line: string): string {
  return line.replace(LIST_MARK, "");
}

export function hasListMark(line: string): boolean {
  return LIST_MARK.test(line);
}

/** Whether the lines are a numbered or bulleted list, whose marks are then not card text. */
export function isList(lines: readonly string[], splits: (line: string) => boolean): boolean {
  const sample = lines.slice(0, 400).filter(splits);
  return fraction(sample, (line) => hasListMark(line) && splits(withoutListMark(line))) >= 0.7;
}
