import { refuseOtherFormats } from "../bytes/file-kind.ts";
import { fraction } from "../counting.ts";
import type { Grid, Row } from "../grid/grid.ts";
import { areHeadings, findHeader, type HeaderAndRows } from "../grid/header.ts";
import { excerpt, type Notice, notice } from "../make-notice.ts";
import type { Layout } from "../parsed-pack.ts";
import { withoutFormulaGuards } from "../saved-csv.ts";
import { markComment } from "./comments.ts";
import { type DetectedSeparator, detectCardSeparator, detectSeparator } from "./detect-separators.ts";
import { readDirectives } from "./directives.ts";
import { isBlank } from "./lines.ts";
import { joinUnsplitRows, rejoinCells } from "./rejoin.ts";
import { SEPARATOR_NAMES, type Separator, separatorFor } from "./separators.ts";
import { splitRows } from "./split-rows.ts";

const HTML = /<\/(?:b|i|u|div|span|p|em|strong|font)>|<br ?\/?>|&nbsp;/i;
const TYPED_BY_HAND = ["dash", "colon", "equals", "space"];

/** `csvFile` says that the file's name ends as a spreadsheet's export does. */
export async function textGrid(raw: string, asked: Layout, csvFile: boolean): Promise<Grid> {
  refuseOtherFormats(raw);
  const text = raw.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?|\u0085/g, "\n");
  const { body, anki = false, saved = false, skippedColumns, ...declared } = readDirectives(text);
  const given = asked.separator || declared.separator;
  const known = given ? separatorFor(given) : undefined;
  const cardSeparator = asked.cardSeparator || (declared.separator ? "\n" : detectCardSeparator(body, known));
  const detected: DetectedSeparator | undefined = known
    ? { separator: known }
    : detectSeparator(body, cardSeparator);
  const separator = detected?.separator ?? separatorFor("tab");

  const tabular = csvFile || anki || declared.separator !== undefined || opensWithHeadings(body, separator);
  const cards =
    separator.delimiter === ";" || declared.separator || anki ? body : withoutClosingSemicolons(body);
  const split = await splitRows(cards, separator, cardSeparator, tabular);
  const marked = saved || anki ? split.rows : split.rows.map(markComment);
  const {
    header,
    rows,
    notices: aboutHeader,
  } = saved && asked.header !== false
    ? savedRows(marked)
    : findHeader(marked, asked.header ?? declared.header);

  const quizlet = !tabular && !header && !split.quoted;
  const join =
    asked.joinLines ??
    (TYPED_BY_HAND.includes(separator.name) && cardSeparator === "\n" ? undefined : quizlet);
  const alsoPunctuation = (separator.delimiter === "," || separator.delimiter === ";") && !anki;
  const whole = alsoPunctuation ? rejoinCells(rows, header, separator.delimiter) : rows;
  const joined = joinUnsplitRows(whole, join, cardSeparator);

  const hasHtml = declared.html ?? HTML.test(body);
  const html = asked.html ?? (anki && hasHtml);
  const guarded = header?.cells.join().toLowerCase() === "name,meaning";
  const notices = [
    detected?.rival && separatorGuess(separator, detected.rival),
    separator.name === "space" && !known && notice("guess.spaces"),
    cardSeparator.trim() &&
      !asked.cardSeparator &&
      notice("guess.card-separator", { text: excerpt(cardSeparator) }),
    hasHtml && !html && !saved && asked.html === undefined && notice("guess.html"),
    ...split.notices,
    ...aboutHeader,
  ];
  return {
    rows: await plainRows(joined, { html, anki, guarded }),
    header,
    skippedColumns,
    verbatim: saved,
    layout: { separator: separator.name, cardSeparator, joinLines: join ?? false, html },
    notices: notices.flatMap((guess) => guess || []),
  };
}

function separatorGuess(used: Separator, rival: Separator): Notice {
  const idOf = ({ name }: Separator): string =>
    name === "\n" ? "line" : (SEPARATOR_NAMES.find((named) => named === name) ?? "text");
  return notice("guess.separator", {
    used: idOf(used),
    usedText: excerpt(used.name),
    rival: idOf(rival),
    rivalText: excerpt(rival.name),
  });
}

function savedRows([header, ...rows]: readonly Row[]): HeaderAndRows {
  return { header, rows, notices: [] };
}

function opensWithHeadings(body: string, { delimiter }: Separator): boolean {
  const lines = body.slice(0, 2000).split("\n", 4);
  return delimiter !== undefined && lines.some((line) => areHeadings(line.split(delimiter)));
}

/** Where every line ends in a semicolon, it closes the card and is no part of the meaning. */
function withoutClosingSemicolons(body: string): string {
  const lines = body
    .slice(0, 20_000)
    .split("\n")
    .filter((line) => !isBlank(line));
  return fraction(lines, (line) => /(?<!&\w{2,8}); ?$/.test(line)) >= 0.85
    ? body.replace(/; ?$/gm, "")
    : body;
}

async function plainRows(
  rows: readonly Row[],
  { html, anki, guarded }: Readonly<Record<"html" | "anki" | "guarded", boolean>>,
): Promise<readonly Row[]> {
  if (!html && !anki)
    return guarded ? rows.map((row) => ({ ...row, cells: row.cells.map(withoutFormulaGuards) })) : rows;
  const { ankiCells, htmlText } = await import("./markup.ts");
  return rows.map((row) => {
    const cells = html ? row.cells.map(htmlText) : row.cells;
    return { ...row, cells: anki ? ankiCells(cells) : cells };
  });
}
