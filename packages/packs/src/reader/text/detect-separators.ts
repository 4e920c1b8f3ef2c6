import { fraction, frequencies, mostCommon } from "../counting.ts";
import { areHeadings } from "../grid/header.ts";
import { withoutListMark } from "./list-marks.ts";
import { formIn, SEPARATOR_NAMES, type Separator, separatorFor, splitAt } from "./separators.ts";

export interface DetectedSeparator {
  readonly separator: Separator;
  /** Another that would split the lines about as well. */
  readonly rival?: Separator;
}

interface Candidate {
  readonly separator: Separator;
  /** The fraction of the lines that it splits. */
  readonly coverage: number;
  /** It splits one of the first lines into headings. */
  readonly splitsHeader: boolean;
  readonly score: number;
}

const SAMPLE = { characters: 100_000, lines: 400, lineLength: 1000 };
const QUOTED_FIELD = /(^|[\t,;|] ?)"(?:[^"]|""){0,2000}"(?= ?(?:$|[\t,;|]))/gm;
/** Marks that a person might choose in Quizlet: no quotes, brackets or ends of sentences. */
const CUSTOM_MARK =
  /<(?!(?:b|i|u|br|p|em|div|span|strong|su[bp])>)[a-z]{1,8}>|[-–—=:;,|/\\~_*#@%^&+$<>→⇒↔•·，；、]+/g;

/** The text between cards: a line break, unless the cards run on in one line or stand in blocks. */
export function detectCardSeparator(text: string, asked: Separator | undefined): string {
  const sample = sampleOf(text);
  const lines = piecesOf(sample, "\n");
  const marks = [";", ",", "|", "\t", ...customMarks(sample)];
  const runOn = marks
    .filter(
      (mark) => piecesOf(sample, mark).length >= Math.max(4, Math.min(lines.length * 1.5, SAMPLE.lines)),
    )
    .map((mark) => ({ mark, score: runOnScore(sample, mark, asked) }))
    .sort((a, b) => b.score - a.score || b.mark.length - a.mark.length)[0];
  if (runOn && runOn.score > 0) return runOn.mark;
  const inBlocks = fraction(piecesOf(sample, "\n\n"), (block) => block.split("\n").length === 2) >= 0.8;
  return inBlocks && (asked ? asked.name === "\n" : (candidatesFor(lines)[0]?.coverage ?? 0) < 0.45)
    ? "\n\n"
    : "\n";
}

/** What stands between a name and its meaning, if anything does on enough of the cards. */
export function detectSeparator(text: string, cardSeparator: string): DetectedSeparator | undefined {
  if (cardSeparator === "\n\n" && !text.includes("\t")) {
    const [candidate] = candidatesFor(piecesOf(sampleOf(text), "\n"));
    if (!candidate || candidate.coverage < 0.45) return { separator: separatorFor("\n") };
  }
  const [best, ...others] = candidatesFor(piecesOf(sampleOf(text), cardSeparator));
  if (!best) return undefined;
  const rival = others.find(
    ({ separator, coverage, score }) =>
      coverage >= best.coverage * 0.9 && score > best.score * 0.75 && !isPartOf(best.separator, separator),
  );
  return { separator: best.separator, rival: rival?.separator };
}

/** As "=" is part of "=>", which makes it no rival. */
function isPartOf(custom: Separator, other: Separator): boolean {
  return formIn(custom.name, other) !== undefined;
}

/** Above zero when what lies between the marks are whole cards, rather than the cells of a wide table. */
function runOnScore(sample: string, mark: string, asked: Separator | undefined): number {
  const cards = piecesOf(sample, mark);
  const [candidate] = asked ? [rate(cards, asked)] : candidatesFor(cards);
  if (!candidate || candidate.separator.name === "space" || !formIn(cards[0] ?? "", candidate.separator))
    return 0;
  const once = fraction(cards, (card) => splitsOf(card, candidate.separator) === 1);
  // In a table, the piece that spans a line break holds the end of one row and the start of the next.
  const spanning = fraction(cards, (card) => card.includes("\n"));
  const needed = sample.trim().includes("\n") ? 0.8 : 0.5;
  return candidate.coverage >= needed && spanning < 0.35 && (once >= needed || spanning === 0)
    ? candidate.score * (1 + once)
    : 0;
}

function candidatesFor(lines: readonly string[]): Candidate[] {
  return [...SEPARATOR_NAMES, ...customMarks(lines.join("\n"))]
    .map((name) => rate(lines, separatorFor(name)))
    .filter(
      ({ separator, coverage, splitsHeader }) =>
        splitsHeader || coverage >= (separator.name === "space" ? 0.8 : 0.3),
    )
    .sort((a, b) => b.score - a.score);
}

function rate(lines: readonly string[], separator: Separator): Candidate {
  const strengths = lines.map((line) => strengthIn(line, separator));
  const split = lines.filter((_, at) => strengths[at]);
  const counts = split.map((line) => splitsOf(line, separator));
  const usual = mostCommon(counts);
  const consistency = fraction(counts, (count) => count === usual);
  const splitsHeader =
    separator.name !== "space" &&
    split.slice(0, 4).some((line) => areHeadings(splitAt(line, formIn(line, separator))));
  const mean = strengths.reduce((sum, strength) => sum + strength, 0) / Math.max(lines.length, 1);
  const score = mean * (0.8 + 0.2 * consistency) + (splitsHeader ? 1 : 0);
  return { separator, coverage: split.length / Math.max(lines.length, 1), splitsHeader, score };
}

function strengthIn(line: string, separator: Separator): number {
  if (splitsOf(line, separator) === 0) return 0;
  // One space parts the sides only where nothing else could: between two words, or at a change of script.
  return formIn(line, separator)?.[1] || (/^\S+ \S+$|^[^\sa-z]*[^\0-\u036f] [ -~]+$/i.test(line) ? 0.2 : 0);
}

/** How many times the separator stands between two pieces of text. */
function splitsOf(line: string, separator: Separator): number {
  const cells = separator.delimiter
    ? line.split(separator.delimiter)
    : splitAt(line, formIn(line, separator));
  return Math.max(0, cells.filter((cell) => cell.trim()).length - 1);
}

function customMarks(sample: string): string[] {
  const marks = (sample.match(CUSTOM_MARK) ?? []).filter(
    // What a named separator already covers, alone or doubled by empty cells or beside a minus sign.
    (mark) => mark.length <= 10 && !/^([-–—]{1,3}|[=:]|.*[,;].*|\|[-+$#]?)$/.test(mark),
  );
  return frequencies(marks)
    .filter(([, count]) => count >= 3)
    .slice(0, 4)
    .map(([mark]) => mark);
}

/** The start of a text, with quoted fields and entities blanked, since what they hold separates nothing. */
function sampleOf(text: string): string {
  return text
    .slice(0, SAMPLE.characters)
    .replace(QUOTED_FIELD, "$1x")
    .replace(/&#?\w{2,8};/g, "x");
}

function piecesOf(sample: string, between: string): string[] {
  return sample
    .split(between)
    .filter((piece) => /[^\s,;|]/.test(piece))
    .slice(0, SAMPLE.lines)
    .map((piece) => withoutListMark(piece.trim().slice(0, SAMPLE.lineLength)));
}
