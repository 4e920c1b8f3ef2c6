import { withoutReadings } from "@matchtable/rules";

const FULL_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
/** Vowel points and accents, and characters that draw nothing. */
const NO_WIDTH = /[\p{Mn}\p{Cf}]/gu;
const LONG_WORD = /\S{15}/u;
/** A letter of any other script has strokes or points that are lost at the size of a Latin one. */
const INTRICATE = /[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u;
const WIDTHS = { glyph: 2, word: 8, short: 18, medium: 50 };

/** The classes that size a card: long text gets a wider card and smaller type, and a character or two fills it. */
export function sizeClasses(text: string): string {
  const drawn = withoutReadings(text).replace(NO_WIDTH, "");
  const width = [...drawn].length + (drawn.match(FULL_WIDTH)?.length ?? 0);
  if (width > WIDTHS.medium) return "mm-long";
  if (width > WIDTHS.short || LONG_WORD.test(drawn)) return "mm-medium";
  if (!INTRICATE.test(drawn)) return width <= WIDTHS.glyph ? "mm-short mm-initials" : "mm-short";
  if (width <= WIDTHS.glyph) return "mm-short mm-huge";
  return width <= WIDTHS.word ? "mm-short mm-large" : "mm-short mm-roomy";
}
