import { composed, PACK_LIMITS, type Pair } from "@matchtable/rules";
import type { Omission } from "./parsed-pack.ts";

// Joiners and direction marks stay, because Persian, Indic scripts and emoji need them.
const UNPRINTABLE = /[^\P{Cc}\t-\r]|[\u00ad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: text copied from a terminal carries these.
const COLOUR_CODE = /\x1b\[[\d;]{0,20}m/g;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** No cleaning could make a text of this length fit, so no time is spent on it. */
export const FAR_TOO_LONG = PACK_LIMITS.sideLength * 10;

/** A cell as a card shows it: composed, trimmed, with single spaces and single line breaks. */
export function cardText(cell: string): string {
  const trimmed = cell.trim();
  if (trimmed.length > FAR_TOO_LONG) return trimmed;
  const text = trimmed
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .replace(COLOUR_CODE, "")
    .replace(UNPRINTABLE, "")
    .replace(/\s{2,}|[^\S ]/g, (gap) => (/[\n-\r\u2028\u2029]/.test(gap) ? "\n" : " "))
    .trim();
  return VISIBLE.test(text) ? composed(text) : "";
}

/** Why two sides, already cleaned by `cardText`, cannot be a pair. */
export function whyNotPair({ name, meaning }: Pair): Omission | undefined {
  if (!name) return "no-name";
  if (!meaning) return "no-meaning";
  return Math.max(name.length, meaning.length) > PACK_LIMITS.sideLength ? "too-long" : undefined;
}

export function isFilled(cell: string | undefined): boolean {
  return cell !== undefined && cell.trim() !== "";
}

export function isNumber(cell: string): boolean {
  return cell.length < 40 && /^[-+−$€£]?\d[\d.,:/ -]*%?$/.test(cell.trim());
}
