import { fraction, mostCommon } from "../counting.ts";
import type { Row } from "../grid/grid.ts";
import { type Notice, notice } from "../make-notice.ts";
import type { Layout } from "../parsed-pack.ts";
import { isComment } from "./comments.ts";
import { type Line, linesOf, splitWithoutQuotes } from "./lines.ts";
import { withoutListMarks } from "./list-marks.ts";
import { type Form, formIn, markIn, type Separator, separatorFor, splitAt, TYPED } from "./separators.ts";

export interface SplitRows {
  readonly rows: readonly Row[];
  /** CSV's quoting was in use, so a spreadsheet or a program like one wrote this. */
  readonly quoted: boolean;
  readonly layout: Pick<Layout, "quotes" | "listMarks">;
  readonly notices: readonly Notice[];
}

const CLEAR_FORM = 0.9;
const NEEDLESS_QUOTES = /(?:^|\t)"[^",;\n\t]*"(?:\t|$)/m;

/** Cuts a text into rows of cells. `tabular` says that it is known to be CSV, and not a Quizlet export. */
export async function splitRows(
  text: string,
  separator: Separator,
  cardSeparator: string,
  tabular: boolean,
  asked: Pick<Layout, "quotes" | "listMarks">,
): Promise<SplitRows> {
  const { delimiter } = separator;
  const hasQuotes = delimiter !== undefined && cardSeparator === "\n" && text.includes('"');
  if (hasQuotes && asked.quotes !== false) {
    const { rows, quoted, malformed } = (await import("./quoted-csv.ts")).parseQuotedCsv(text, delimiter);
    const certain = asked.quotes || tabular || delimiter !== "\t" || quoted >= rows.length * 0.9;
    // A spreadsheet quotes a cell only when it must. Other quotes in a text with tabs are someone's own.
    const needed = malformed === 0 && !NEEDLESS_QUOTES.test(text);
    const layout = { quotes: true };
    if (quoted > 0 && (certain || needed))
      return { rows, quoted: true, layout, notices: certain ? [] : [notice("guess.quotes")] };
    if (certain && malformed > 0) return { rows, quoted: false, layout, notices: [] };
  }
  const written = linesOf(text, cardSeparator);
  const { lines, listMarks } =
    tabular && delimiter ? { lines: written } : withoutListMarks(written, separator, asked.listMarks);
  const rows = delimiter
    ? lines.map(({ row, text }) => ({ row, cells: splitWithoutQuotes(text, delimiter) }))
    : splitTyped(lines, separator);
  return { rows, quoted: false, layout: { listMarks, quotes: hasQuotes ? false : undefined }, notices: [] };
}

function splitTyped(lines: readonly Line[], separator: Separator): Row[] {
  const forms = lines.map(({ text }) => formIn(text.trim(), separator));
  const usual = mostCommon(forms.filter((form) => form !== undefined));
  const widths = lines.map(({ text }) => splitAt(text.trim(), usual).length);
  const width = mostCommon(widths) ?? 1;
  const inColumns = width > 2 && fraction(widths, (other) => other === width) >= 0.9 && usual?.[1] !== 0;
  const typed = TYPED.some(({ name }) => name === separator.name);

  return lines.map(({ row, text }, at): Row => {
    const line = text.trim();
    const own = forms[at];
    if (isComment(line) && (!own || !/[\p{L}\p{N}]/u.test(line))) return { row, cells: [text] };
    if (own && inColumns && widths[at] === width) return { row, cells: splitAt(line, own, width) };
    if (own && (own === usual || own[1] >= CLEAR_FORM)) return splitOnce(row, line, own);
    const others = typed ? [separatorFor("tab"), ...TYPED].map((other) => formIn(line, other)) : [];
    const form = others.find((other) => other && other[1] >= CLEAR_FORM) ?? own;
    // Above the list, a hyphen or a colon is more likely part of a title.
    if (!form || at === 0) return { row, cells: [text] };
    return { ...splitOnce(row, line, form), doubt: "other-separator" };
  });
}

function splitOnce(row: number, line: string, form: Form): Row {
  const [name = "", mark, rest = ""] = markIn(line, form) ?? [];
  return {
    row,
    cells: [name, rest],
    doubt: mark !== " " && markIn(rest.trim(), form) ? "several-separators" : undefined,
  };
}
