import { unsupported } from "../unreadable.ts";

export const PASTE_INSTEAD = "Copy the pairs out of it and paste them, or save them as CSV.";
export const SAVE_AS_XLSX = "Save it as .xlsx or CSV first.";
export const USE_TEXT = "Use a CSV, text or .xlsx file.";

/** Each is matched against the first bytes, written in hex. */
const BINARY_KINDS: readonly (readonly [signature: RegExp, what: string, advice: string])[] = [
  [/^d0cf11e0/, "an old Office file (.xls or .doc) or a workbook with a password", SAVE_AS_XLSX],
  [/^255044462d/, "a PDF", PASTE_INSTEAD],
  [/^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a)/, "an image", USE_TEXT],
  [/^(0000.{4}66747970|52494646.{6}00|4944330[2-4]|4f67675300)/, "an image, a sound or a video", USE_TEXT],
  [/^53514c69746520666f726d6174203300/, "a database", "Export its cards as plain text first."],
  [/^(1f8b|377abcaf|526172211a|fd377a58|28b52ffd)/, "a compressed archive", "Unpack it first."],
  [/^(fffe0000|0000feff)/, "UTF-32 text", "Save it as UTF-8 first."],
];

/** The last character counts too, because a pack about HTML or JSON may well open with some. */
const TEXT_KINDS: readonly (readonly [opening: RegExp, closing: string, what: string])[] = [
  [/^\{\\rtf/, "}\0", "a rich text document"],
  [/^<(!doctype html|html[\s>]|\?xml )/i, ">", "a web page or an XML file"],
  [/^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*\[\s*"/, "]}", "JSON"],
];

/** Throws for the binary formats that people try. A zip archive may be a workbook. */
export function kindOf(bytes: Uint8Array): "zip" | "text" {
  const start = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const kind = BINARY_KINDS.find(([signature]) => signature.test(start));
  if (kind) throw unsupported(kind[1], kind[2]);
  return /^504b(0304|0506)/.test(start) ? "zip" : "text";
}

/** Throws for text that is some other format, or is no text at all. */
export function checkPlainText(text: string): void {
  const start = text.slice(0, 4096).trimStart();
  const last = text.trimEnd().slice(-1);
  const kind = TEXT_KINDS.find(([opening, closing]) => opening.test(start) && closing.includes(last));
  if (kind) throw unsupported(kind[2], PASTE_INSTEAD);
  const controls = start.match(/[^\P{Cc}\t-\r\x7f-\x9f]/gu)?.length ?? 0;
  if (controls > 3 && controls > start.length / 25)
    throw unsupported("binary data, or text in another encoding", USE_TEXT);
}
