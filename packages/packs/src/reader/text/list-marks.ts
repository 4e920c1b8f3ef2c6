import { fraction, frequencies } from "../counting.ts";
import type { Line } from "./lines.ts";
import { formIn, type Separator, splitAt, TYPED } from "./separators.ts";

// "1.5" and "-ing" are card text, so a number needs its dot or bracket and a hyphen needs its space.
const LIST_MARK =
  /^\s*(?:(?:\(?\d{1,4}\)|\d{1,4}[.．、](?!\d))\s*|[•◦▪‣●○■]\s*|[-*+–—·]\s+(?:\[[ x]\] )?)(?![-–—=:]\s)(?=[^\s,;|])/;

export function withoutListMark(line: string): string {
  return line.replace(LIST_MARK, "");
}

export function hasListMark(line: string): boolean {
  return LIST_MARK.test(line);
}

/** The lines of a numbered or bulleted list, without their marks. `listMarks` is absent where there is no list. */
export function withoutListMarks(
  lines: readonly Line[],
  separator: Separator,
  asked: boolean | undefined,
): { readonly lines: readonly Line[]; readonly listMarks?: boolean } {
  const splits = (text: string): boolean => formIn(text.trim(), separator) !== undefined;
  const sample = lines
    .slice(0, 400)
    .map(({ text }) => text)
    .filter(splits);
  if (fraction(sample, (text) => hasListMark(text) && splits(withoutListMark(text))) < 0.7) return { lines };

  const needsNumber = numberedAlike(lines, separator);
  const numbersAreText = fraction(sample, needsNumber) >= 0.3 || !areCounted(sample);
  if (!(asked ?? !numbersAreText)) return { lines, listMarks: false };
  // An item keeps its mark if it has no separator, which shows that it is not more of the item before it.
  const isItem = (text: string): boolean =>
    hasListMark(text) &&
    (asked || !needsNumber(text)) &&
    [separator, ...TYPED].some((any) => formIn(withoutListMark(text), any));
  return {
    lines: lines.map(({ row, text }) => ({ row, text: isItem(text) ? withoutListMark(text) : text })),
    listMarks: true,
  };
}

function numberOf(line: string): number {
  return Number(/\d+/.exec(LIST_MARK.exec(line)?.[0] ?? "")?.[0]);
}

/** Whether any numbers only count the lines. Those of dates skip, or come again in the meaning. */
function areCounted(lines: readonly string[]): boolean {
  const numbered = lines.filter((line) => numberOf(line) >= 0);
  const numbers = numbered.map(numberOf);
  const skips = (number: number, at: number): boolean =>
    at > 0 && number > 1 && number !== (numbers[at - 1] ?? 0) + 1;
  const repeats = (line: string): unknown =>
    withoutListMark(line)
      .match(/\d+/g)
      ?.includes(`${numberOf(line)}`);
  return fraction(numbers, skips) <= 0.5 && fraction(numbered, repeats) < 0.7;
}

/** Tells whether only its number sets a line's name apart from another's, as in "1. Mai" and "2. Mai". */
function numberedAlike(lines: readonly Line[], separator: Separator): (line: string) => boolean {
  const nameOf = (line: string): string => {
    const item = withoutListMark(line).trim();
    return splitAt(item, formIn(item, separator), 1).join().trim();
  };
  const numbered = lines.map(({ text }) => text).filter((text) => numberOf(text) >= 0);
  const distinct = new Map(numbered.map((text) => [`${numberOf(text)} ${nameOf(text)}`, nameOf(text)]));
  const counts = new Map(frequencies([...distinct.values()]));
  return (line) => numberOf(line) >= 0 && (counts.get(nameOf(line)) ?? 0) > 1;
}
