import { SAVED_HEADER } from "../saved-csv.ts";
import { formIn, separatorFor } from "./separators.ts";

/** What the first lines of a file say about the rest: Excel's `sep=`, Anki's headers, or our own. */
export interface Directives {
  /** The text with those lines blanked, so that its rows keep their numbers. */
  readonly body: string;
  readonly separator?: string;
  readonly anki?: boolean;
  /** It was written by `toCsv`. */
  readonly saved?: boolean;
  readonly html?: boolean;
  /** Whether the first row of the body names the columns, where the file says. */
  readonly header?: boolean;
  readonly skippedColumns?: readonly number[];
}

const EXCEL = /^"?sep=([^\n])"?[\t,;]*(?=\n|$)/i;
const ANKI_BLOCK =
  /^\n{0,20}(?:```\w*\n)?(?:"?#(?:separator|html|tags|columns|notetype|deck|guid|if matches)(?: column)?:.*\n){1,20}/i;

export function readDirectives(text: string): Directives {
  if (text.startsWith(`${SAVED_HEADER}\n`)) return { body: text, separator: ",", saved: true };
  const excel = EXCEL.exec(text);
  const rest = text.slice(excel?.[0].length);
  const block = ANKI_BLOCK.exec(rest)?.[0] ?? "";
  const value = (key: string): string | undefined => new RegExp(`^"?#${key}:(.+)`, "im").exec(block)?.[1];
  const notes = rest.slice(block.length);
  const html = value("html");
  return {
    // The names of the columns stay, as a header like any other.
    body: block.replace(/^(?:("?)#columns:(.*)|.+)/gim, "$1$2") + notes,
    separator: excel?.[1] ?? ankiSeparator(value("separator"), notes),
    // Older versions write no headers, and are known by their sounds or clozes.
    anki: block !== "" || /\[sound:[^\]\n]{1,200}\]|\{\{c1::/.test(text),
    html: html === undefined ? undefined : /true/i.test(html),
    header: block === "" ? undefined : value("columns") !== undefined,
    skippedColumns: Array.from(
      block.matchAll(/^"?#\w+ column: *(\d+)/gim),
      ([, column]) => Number(column) - 1,
    ),
  };
}

/** Anki gives a name or the character itself. A spreadsheet that saved the file again may have used another. */
function ankiSeparator(said: string | undefined, notes: string): string | undefined {
  const name = said && (/^\s*([a-z]{3,})/i.exec(said)?.[1]?.toLowerCase() ?? said[0]);
  return name && formIn(notes.slice(0, 20_000), separatorFor(name)) ? name : undefined;
}
