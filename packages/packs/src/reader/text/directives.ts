import { SAVED_HEADER } from "../saved-csv.ts";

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
  /^\n*(?:#(?:separator|html|tags|columns|notetype|deck|guid|if matches)(?: column)?:.*\n){1,20}/i;

export function readDirectives(text: string): Directives {
  if (text.startsWith(`${SAVED_HEADER}\n`)) return { body: text, separator: ",", saved: true };
  const excel = EXCEL.exec(text);
  if (excel) return { body: text.slice(excel[0].length), separator: excel[1] };

  const block = ANKI_BLOCK.exec(text)?.[0] ?? "";
  const value = (key: string): string | undefined => new RegExp(`^#${key}:(.+)`, "im").exec(block)?.[1];
  const separator = value("separator");
  const html = value("html");
  return {
    // The names of the columns stay, as a header like any other.
    body: block.replace(/^#(?:columns:(.*)|.*)/gim, "$1") + text.slice(block.length),
    separator:
      separator && (/^\s*\w{3}/.test(separator) ? /\w+/.exec(separator)?.[0].toLowerCase() : separator[0]),
    // Older versions write no headers, and are known by their sounds.
    anki: block !== "" || /\[sound:[^\]\n]{1,200}\]/.test(text),
    html: html === undefined ? undefined : /true/i.test(html),
    header: block === "" ? undefined : value("columns") !== undefined,
    skippedColumns: Array.from(block.matchAll(/^#\w+ column: *(\d+)/gim), ([, column]) => Number(column) - 1),
  };
}
