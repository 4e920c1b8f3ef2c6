import { appearance } from "../appearance.ts";
import { withoutReadings } from "../readings.ts";

const PROSE = /^[\p{L}\p{M} ',;.!?-]{3,}$/u;
/** A mark that only ends a sentence. After a number or a short symbol it may say something, as in `5.` or `n!`. */
const FULL_STOP = /([\p{L}\p{M}]{3}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[.!。]$/u;

/**
 * Equal for two texts only if they surely say the same. They may differ in spacing, in the form that a keyboard
 * gives a character, in a closing full stop, and in the case of ordinary words.
 */
export function wording(text: string): string {
  const typed = appearance(withoutReadings(text))
    .replace(/[\uff01-\uff9f]+/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–−]/g, "-")
    .replace(/ ?([,;]) ?(?![\d ])/g, "$1")
    .replace(FULL_STOP, "$1");
  // Case tells one symbol from another, as in `Co` and `CO`, `5 mW` and `5 MW`, or `CoO` and `COO`.
  const shortest = PROSE.test(typed) ? 1 : 3;
  return typed.replace(/[\p{L}\p{M}]+/gu, (word) =>
    word.length >= shortest && !/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(word) ? word.toLowerCase() : word,
  );
}

// Accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic.
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]/gu;

/** Revision 1's comparison, which also ignores accents and all punctuation, and so takes `5` for `-5`. */
export function lettersOnly(text: string): string {
  const letters = text
    .normalize("NFKD")
    .toUpperCase()
    .replace(ACCENTS, "")
    .replace(/[\p{P}\s]/gu, "");
  // A text of punctuation alone would otherwise equal every other.
  return letters || text;
}
