import { decodeHTML } from "entities/decode";

const UNSHOWN = /<(?:style|script|rt|rp)\b[^<>]*>[^<]*|<!--[^<>]*-->/gi;
const BREAK = /<\/?(?:br|div|p|li|tr|h[1-6r])\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const MEDIA = /\[(?:sound|anki):[^[\]]*\]/gi;
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;

/** The words that some HTML shows. The result is only ever used as text, so this need not be a sanitiser. */
export function htmlText(html: string): string {
  return decodeHTML(html.replace(UNSHOWN, "").replace(BREAK, "\n").replace(TAG, ""));
}

/** An Anki note without its sounds. A cloze becomes a sentence with gaps, followed by what fills them. */
export function ankiCells(cells: readonly string[]): string[] {
  const plain = cells.map((cell) => cell.replace(MEDIA, ""));
  const at = plain.findIndex((cell) => cell.search(CLOZE) >= 0);
  const cloze = plain[at];
  if (cloze === undefined) return plain;
  const answers = Array.from(cloze.matchAll(CLOZE), ([, gap = ""]) => gap.split("::")[0]);
  return plain.toSpliced(at, 2, cloze.replace(CLOZE, "[…]"), answers.join(", "));
}
