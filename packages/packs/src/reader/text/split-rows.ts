import { fraction, mostCommon } from "../counting.ts";
import type { Row } from "../grid/grid.ts";
import { READER_LIMITS } from "../limits.ts";
import { type Notice, notice } from "../make-notice.ts";
import { isComment } from "./comments.ts";
import { type Line, linesOf, splitWithoutQuotes } from "./lines.ts";
import { hasListMark, isList, withoutListMark } from "./list-marks.ts";
import { formIn, type Separator, separatorFor } from "./separators.ts";

export interface SplitRows {
  readonly rows: readonly Row[];
  /** CSV's quoting was in use, so a spreadsheet or a program like one wrote this. */
  readonly quoted: boolean;
  readonly notices: readonly Notice[];
}

/** People who type a list often mix these. */
const TYPED = ["dash", "equals", "colon"].map(separatorFor);
const CLEAR_FORM = 0.9;
const NEEDLESS_QUOTES = /(?:^|\t)"[^",;\n\t]*"(?:\t|$)/m;

/** Cuts a text into rows of cells. `tabular` says that it is known to be CSV, and not a Quizlet export. */
export async function splitRows(
  text: string,
  separator: Separator,
  cardSeparator: string,
  tabular: boolean,
): Promise<SplitRows> {
  const { delimiter } = separator;
  const notices: Notice[] = [];
  if (delimiter && cardSeparator === "\n" && text.includes('"')) {
    const { rows, quoted, malformed } = (await import("./quoted-csv.ts")).parseQuotedCsv(text, delimiter);
    const certain = tabular || delimiter !== "\t" || quoted >= rows.length * 0.9;
    // A spreadsheet quotes a cell only when it must. Other quotes in a text with tabs are someone's own.
    const needed = malformed === 0 && !NEEDLESS_QUOTES.test(text);
    if (quoted > 0 && !certain && needed) notices.push(notice("guess.quotes"));
    if (quoted > 0 && (certain || needed)) return { rows, quoted: true, notices };
    if (certain && malformed > 0) return { rows, quoted: false, notices };
  }
  const lines = withoutListMarks(linesOf(text, cardSeparator), separator, tabular);
  const rows = delimiter
    ? lines.map(({ row, text }) => ({ row, cells: splitWithoutQuotes(text, delimiter) }))
    : splitTyped(lines, separator);
  return { rows, quoted: false, notices };
}

function withoutListMarks(lines: readonly Line[], separator: Separator, tabular: boolean): readonly Line[] {
  const texts = lines.map(({ text }) => text);
  if (tabular && separator.delimiter) return lines;
  if (!isList(texts, (line) => formIn(line.trim(), separator) !== undefined)) return lines;
  // An item keeps its mark if it has no separator, which shows that it is not more of the item before it.
  const isItem = (text: string): boolean =>
    hasListMark(text) && [separator, ...TYPED].some((any) => formIn(withoutListMark(text), any));
  return lines.map(({ row, text }) => ({ row, text: isItem(text) ? withoutListMark(text) : text }));
}

function splitTyped(lines: readonly Line[], separator: Separator): Row[] {
  const forms = lines.map(({ text }) => formIn(text.trim(), separator));
  const usual = mostCommon(forms.filter((form) => form !== undefined));
  const widths = lines.map(({ text }) =>
    usual ? text.trim().split(usual[0], READER_LIMITS.columns).length : 1,
  );
  const width = mostCommon(widths) ?? 1;
  const inColumns = width > 2 && fraction(widths, (other) => other === width) >= 0.9 && usual?.[1] !== 0;
  const typed = TYPED.some(({ name }) => name === separator.name);

  return lines.map(({ row, text }, at): Row => {
    const line = text.trim();
    const own = forms[at];
    if (isComment(line) && (!own || !/[\p{L}\p{N}]/u.test(line))) return { row, cells: [text] };
    if (own && inColumns && widths[at] === width) return { row, cells: line.split(own[0], width) };
    if (own && (own === usual || own[1] >= CLEAR_FORM)) return splitOnce(row, line, own[0]);
    const others = typed ? [separatorFor("tab"), ...TYPED].map((other) => formIn(line, other)) : [];
    const form = others.find((other) => other && other[1] >= CLEAR_FORM) ?? own;
    // Above the list, a hyphen or a colon is more likely part of a title.
    if (!form || at === 0) return { row, cells: [text] };
    return { ...splitOnce(row, line, form[0]), doubt: "other-separator" };
  });
}

function splitOnce(row: number, line: string, pattern: RegExp): Row {
  const { index, 0: mark } = pattern.exec(line) as RegExpExecArray;
  const rest = line.slice(index + mark.length);
  const doubt = pattern.test(rest.trim()) && mark !== " " ? "several-separators" : undefined;
  return { row, cells: [line.slice(0, index), rest], doubt };
}
