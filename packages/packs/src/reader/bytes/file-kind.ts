import { type UnsupportedKind, unsupported } from "../refusals.ts";

/** Each is matched against the first bytes, written in hex. */
const BINARY_KINDS: readonly (readonly [signature: RegExp, kind: UnsupportedKind])[] = [
  [/^d0cf11e0/, "old-office"],
  [/^255044462d/, "pdf"],
  [/^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a)/, "image"],
  [/^(0000.{4}66747970|52494646.{6}00|4944330[2-4]|4f67675300)/, "media"],
  [/^53514c69746520666f726d6174203300/, "database"],
  [/^(1f8b|377abcaf|526172211a|fd377a58|28b52ffd)/, "compressed"],
  [/^(fffe0000|0000feff)/, "utf-32"],
];

/** The last character counts too, because a pack about HTML or JSON may well open with some. */
const TEXT_KINDS: readonly (readonly [opening: RegExp, closing: string, kind: UnsupportedKind])[] = [
  [/^\{\\rtf/, "}\0", "rich-text"],
  [/^<(!doctype html|html[\s>]|\?xml )/i, ">", "web-page"],
  [/^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*\[\s*"/, "]}", "json"],
];

/** How the name of an Anki package's first entry begins. Its media are numbered. */
const ANKI_ENTRY = /^(collection\.anki|meta|media|\d)/;

/** Throws for the binary formats that people try. Any other zip archive than Anki's may be a workbook. */
export function fileKindOf(bytes: Uint8Array, fileName: string): "anki" | "zip" | "text" {
  const start = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const kind = BINARY_KINDS.find(([signature]) => signature.test(start));
  if (kind) throw unsupported(kind[1]);
  if (!/^504b(0304|0506)/.test(start)) return "text";
  const firstEntry = String.fromCharCode(...bytes.subarray(30, 50));
  return /\.(a|col)pkg$/i.test(fileName) || ANKI_ENTRY.test(firstEntry) ? "anki" : "zip";
}

/** Throws for text that is some other format, or is no text at all. */
export function refuseOtherFormats(text: string): void {
  const start = text.slice(0, 4096).trimStart();
  const last = text.trimEnd().slice(-1);
  const kind = TEXT_KINDS.find(([opening, closing]) => opening.test(start) && closing.includes(last));
  if (kind) throw unsupported(kind[2]);
  const controls = start.match(/[^\P{Cc}\t-\r\x7f-\x9f]/gu)?.length ?? 0;
  if (controls > 3 && controls > start.length / 25) throw unsupported("binary");
}
