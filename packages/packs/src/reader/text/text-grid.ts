import { refuseOtherFormats } from "../bytes/file-kind.ts";
import { fraction } from "../counting.ts";
import type { Grid, Row } from "../grid/grid.ts";
import { areHeadings, findHeader, type HeaderAndRows } from "../grid/header.ts";
import { excerpt, type Notice, notice } from "../make-notice.ts";
import { isPictureTag } from "../media.ts";
import type { CellLayout } from "../parsed-pack.ts";
import { withoutFormulaGuards } from "../saved-csv.ts";
import { markComment } from "./comments.ts";
import { type DetectedSeparator, detectCardSeparator, detectSeparator } from "./detect-separators.ts";
import { readDirectives } from "./directives.ts";
import { isBlank } from "./lines.ts";
import { joinToNextRow, joinUnsplitRows } from "./loose-lines.ts";
import { rejoinCells } from "./rejoin.ts";
import { SEPARATOR_NAMES, type Separator, separatorFor } from "./separators.ts";
import { splitRows } from "./split-rows.ts";

const HTML = /<\/(?:b|i|u|div|span|p|em|strong|font|su[bp]|td|li|ruby)>|<img |<br ?\/?>|&nbsp;/i;
const TYPED_BY_HAND = ["dash", "colon", "equals", "space"];

/** `csvFile` says that the file's name ends as a spreadsheet's export does. */
export async function textGrid(raw: string, asked: CellLayout, csvFile: boolean): Promise<Grid> {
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
  const closed =
    !(separator.delimiter === ";" || declared.separator || anki || asked.cardSeparator) &&
    endInSemicolons(body);
  const split = await splitRows(
    closed ? body.replace(/; ?$/gm, "") : body,
    separator,
    cardSeparator,
    tabular,
    asked,
  );
  const typed = TYPED_BY_HAND.includes(separator.name) && cardSeparator === "\n";
  const lines = saved || anki ? split.rows : split.rows.map(markComment);
  const toNext = asked.joinLines === "next";
  const mayJoinToNext = asked.joinLines === undefined && !tabular && !split.quoted && !typed;
  const marked = toNext || mayJoinToNext ? joinToNextRow(lines, toNext, cardSeparator) : lines;
  const {
    header,
    rows,
    notices: aboutHeader,
  } = saved && asked.header !== false
    ? savedRows(marked)
    : findHeader(marked, asked.header ?? declared.header);

  const quizlet = !tabular && !header && !split.quoted;
  const join = asked.joinLines === undefined ? (typed ? undefined : quizlet) : asked.joinLines === true;
  const alsoPunctuation = (separator.delimiter === "," || separator.delimiter === ";") && !anki;
  const whole = alsoPunctuation ? rejoinCells(rows, header, separator.delimiter) : rows;
  const joined = joinUnsplitRows(whole, join, cardSeparator);

  const hasHtml = declared.html ?? HTML.test(body);
  const pictures = !anki && !saved && fraction(joined, ({ cells }) => cells.some(isPictureTag)) >= 0.5;
  const html = asked.html ?? (pictures || (anki && hasHtml));
  const guarded = header?.cells.join().toLowerCase() === "name,meaning";
  const notices = [
    detected?.rival && separatorGuess(separator, detected.rival),
    separator.name === "space" && !known && notice("guess.spaces"),
    (closed || cardSeparator.trim()) &&
      !asked.cardSeparator &&
      notice("guess.card-separator", { text: closed ? ";" : excerpt(cardSeparator) }),
    pictures && asked.html === undefined && notice("guess.pictures"),
    hasHtml && !html && !saved && asked.html === undefined && notice("guess.html"),
    ...split.notices,
    ...aboutHeader,
  ];
  const joinedToNext = joined.some(({ doubt }) => doubt === "joined-name");
  const grid: Grid = {
    rows: guarded && !html && !anki ? withCells(joined, withoutFormulaGuards) : joined,
    header,
    skippedColumns,
    verbatim: saved,
    layout: {
      ...split.layout,
      separator: separator.name,
      cardSeparator: closed ? ";\n" : cardSeparator,
      joinLines: toNext || joinedToNext ? "next" : (join ?? false),
      html,
    },
    notices: notices.flatMap((guess) => guess || []),
  };
  if (anki) {
    const { asNotes, plainNote } = await import("../markup/notes.ts");
    return asNotes({ ...grid, rows: joined.map((row) => plainNote(row, html)) }, asked);
  }
  return html ? { ...grid, rows: withCells(joined, (await import("../markup/html.ts")).htmlText) } : grid;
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
function endInSemicolons(body: string): boolean {
  const lines = body
    .slice(0, 20_000)
    .split("\n")
    .filter((line) => !isBlank(line));
  return fraction(lines, (line) => /; ?$/.test(line) && !/&\w{2,8}; ?$/.test(line)) >= 0.85;
}

function withCells(rows: readonly Row[], change: (cell: string) => string): Row[] {
  return rows.map((row) => ({ ...row, cells: row.cells.map(change) }));
}
