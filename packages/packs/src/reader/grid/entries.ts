import { appearance, PACK_LIMITS, type Pair, withoutReadings, withReading } from "@matchtable/rules";
import { cardText, FAR_TOO_LONG, isFilled, isNumber, whyNotPair } from "../card-text.ts";
import { type Notice, notice } from "../make-notice.ts";
import { mediaRemark, withoutMedia } from "../media.ts";
import type { Entry, Omission, ReadOptions } from "../parsed-pack.ts";
import type { ChosenColumns } from "./columns.ts";
import type { Grid, Row } from "./grid.ts";

const ERROR_VALUE = /^#(N\/A|NAME\?|REF!|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!)$/;
const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|итого):?$/i;
// Excel writes "?" for each letter that its code page lacks; the rest is UTF-8 once read as Windows-1252.
const LOST_LETTERS = /^\?[? ]+$|Ã[¡-¿]|â€|[ÐÑ][\u00a1-¿][ÐÑ]/;

/** Each row as a pair, or with the reason that it is not one. A person's fixes overrule every guess. */
export function entriesOf(grid: Grid, chosen: ChosenColumns, options: ReadOptions): Entry[] {
  const seen = new Set<string>();
  const keyOf = grid.verbatim ? String : appearance;
  const next = (grid.rows.at(-1)?.row ?? 0) + 1;
  const added = Array.from({ length: options.added ?? 0 }, (_, at): Row => ({ row: next + at, cells: [] }));
  return [...grid.rows, ...added].map((row): Entry => {
    const entry = fixed(asRead(row, grid, chosen, options), options.fixes?.get(row.row));
    if (entry.omission) return entry;
    const key = `${keyOf(entry.name)}\t${keyOf(entry.meaning)}`;
    if (seen.has(key)) return { ...entry, omission: "duplicate", doubt: undefined };
    seen.add(key);
    return entry;
  });
}

function fixed({ row, ...entry }: Entry, fix: Pair | null | undefined): Entry {
  if (fix === undefined) return { row, ...entry };
  if (fix === null) return { row, name: entry.name, meaning: entry.meaning, omission: "removed" };
  const pair = { name: cardText(fix.name), meaning: cardText(fix.meaning) };
  return { row, ...pair, omission: whyNotPair(pair) };
}

function asRead(source: Row, grid: Grid, chosen: ChosenColumns, { columns, swap }: ReadOptions): Entry {
  const { row, cells } = source;
  const indexes = (!columns && source.columns) || chosen.indexes;
  const lacksFields = source.columns && !indexes.some((index) => index in cells);
  const known = source.omission ?? (lacksFields ? "other-fields" : undefined);
  const [left = "", right = ""] = known ? cells.filter(isFilled) : indexes.map((index) => cells[index]);
  const { texts, doubt } = grid.sidesOf?.([left, right]) ?? { texts: [left, right] };
  const shown = (text = ""): string => cardText(grid.verbatim ? text : withoutMedia(text));
  const reading = known || chosen.readings === undefined ? "" : shown(cells[chosen.readings]);
  const sides = [annotated(shown(texts[0]), reading), shown(texts[1])] as const;
  const [name, meaning] = swap && !known ? [sides[1], sides[0]] : sides;

  const media = grid.verbatim ? {} : mediaRemark(texts);
  const omission =
    known ??
    media.omission ??
    whyNotPair({ name, meaning }) ??
    (grid.verbatim ? undefined : programOutput(sides, source === grid.rows.at(-1)));
  if (omission) return { row, name, meaning, omission };
  const lost = sides.some((side) => LOST_LETTERS.test(side)) ? "lost-letters" : undefined;
  return { row, name, meaning, doubt: lost ?? source.doubt ?? doubt ?? media.doubt };
}

/** A column of readings may hold only the reading, or the word again with its readings in brackets. */
function annotated(word: string, reading: string): string {
  if (!word || !reading || word.length + reading.length > FAR_TOO_LONG) return word;
  const [bare, read] = [withoutReadings(word), withoutReadings(reading)];
  if (read.replaceAll(" ", "") === bare.replaceAll(" ", "")) return read === reading ? word : reading;
  return withReading(bare, read);
}

/** Why a row was left out or deserves a look. Undefined for an ordinary pair. */
export function remarkOn({ omission, doubt }: Entry): Notice | undefined {
  if (omission === "too-long") return notice("omission.too-long", { limit: PACK_LIMITS.sideLength });
  return omission ? notice(`omission.${omission}`) : doubt && notice(`doubt.${doubt}`);
}

/** Text that a program put there, and not the person who wrote the cards. */
function programOutput(sides: readonly [string, string], last: boolean): Omission | undefined {
  if (sides.some((side) => side.includes("\ufffd"))) return "damaged";
  if (sides.some((side) => ERROR_VALUE.test(side))) return "error-value";
  return last && TOTAL.test(sides[0]) && isNumber(sides[1]) ? "total" : undefined;
}
