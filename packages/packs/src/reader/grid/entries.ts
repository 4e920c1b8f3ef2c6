import { PACK_LIMITS } from "@matchtable/rules";
import { cardText, isFilled, isNumber, whyNotPair } from "../card-text.ts";
import { type Notice, notice } from "../make-notice.ts";
import type { Entry, Omission, ReadOptions } from "../parsed-pack.ts";
import type { Grid } from "./grid.ts";

const ERROR_VALUE = /^#(N\/A|NAME\?|REF!|VALUE!|DIV\/0!|NUM!|NULL!|ERROR!)$/;
const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|итого):?$/i;
// Excel writes "?" for each letter that its code page lacks; the rest is UTF-8 once read as Windows-1252.
const LOST_LETTERS = /^\?[? ]+$|Ã[¡-¿]|â€|[ÐÑ][\u00a1-¿][ÐÑ]/;

/** Each row as a pair, or with the reason that it is not one. A person's fixes overrule every guess. */
export function entriesOf(
  { rows, verbatim }: Grid,
  [nameColumn, meaningColumn]: readonly [number, number],
  { fixes, swap }: ReadOptions,
): Entry[] {
  const seen = new Set<string>();
  return rows.map(({ row, cells, omission, doubt }, at): Entry => {
    const fix = fixes?.get(row);
    const [left, right] = omission ? cells.filter(isFilled) : [cells[nameColumn], cells[meaningColumn]];
    const sides = [cardText(left ?? ""), cardText(right ?? "")] as const;
    const [name, meaning] = swap && !omission ? ([sides[1], sides[0]] as const) : sides;
    const pair = fix ? { name: cardText(fix.name), meaning: cardText(fix.meaning) } : { name, meaning };

    if (fix === null) return { row, ...pair, omission: "removed" };
    const generated = (): Omission | undefined =>
      verbatim ? undefined : programOutput(sides, at === rows.length - 1);
    const reason = fix ? whyNotPair(pair) : (omission ?? whyNotPair(pair) ?? generated());
    if (reason) return { row, ...pair, omission: reason };
    const key = `${pair.name}\t${pair.meaning}`;
    if (seen.has(key)) return { row, ...pair, omission: "duplicate" };
    seen.add(key);
    if (fix) return { row, ...pair };
    return { row, ...pair, doubt: sides.some((side) => LOST_LETTERS.test(side)) ? "lost-letters" : doubt };
  });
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
