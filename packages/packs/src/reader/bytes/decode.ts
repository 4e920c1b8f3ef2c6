// The browser's own decoders there, and conforming ones in Node, whose built-in tables differ in places.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { chardet } from "jschardet";
import { READER_LIMITS } from "../limits.ts";
import { excerpt, type Notice, notice } from "../make-notice.ts";
import { Unreadable } from "../refusals.ts";
import type { Encoding } from "./encodings.ts";

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly notices: readonly Notice[];
}

/**
 * What the detector may answer, by its own names. The Central European code pages are not among them, because
 * it takes a short French list in Windows-1252 for Romanian in one of those.
 */
const CANDIDATES: Readonly<Record<string, Encoding>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp1253: "windows-1253",
  cp1254: "windows-1254",
  cp1255: "windows-1255",
  cp1256: "windows-1256",
  cp1257: "windows-1257",
  cp1258: "windows-1258",
  cp866: "ibm866",
  cp874: "windows-874",
  cp932: "shift_jis",
  cp949: "euc-kr",
  "mac-roman": "macintosh",
  "mac-cyrillic": "x-mac-cyrillic",
  "koi8-u": "koi8-u",
  euc_jis_2004: "euc-jp",
  gb18030: "gb18030",
  big5hkscs: "big5",
};

/** A file's text, in the encoding that was asked for or else the one that is detected. */
export function decode(bytes: Uint8Array, asked: string | undefined): Decoded {
  if (asked !== undefined) return { ...decodeAs(asked, bytes), notices: [] };
  const encoding = getBOMEncoding(bytes) ?? detect(bytes);
  const guess = notice("guess.encoding", { encoding: notice(`encoding.${encoding}`) });
  return { ...decodeAs(encoding, bytes), notices: encoding.startsWith("utf") ? [] : [guess] };
}

function detect(bytes: Uint8Array): Encoding {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(CANDIDATES),
    compatNames: false,
    maxBytes: READER_LIMITS.bytes,
  });
  // It names no encoding for what starts like a binary file, as a list that opens with "BMI" does.
  return CANDIDATES[encoding ?? ""] ?? "utf-8";
}

function decodeAs(label: string, bytes: Uint8Array): Omit<Decoded, "notices"> {
  try {
    const decoder = new TextDecoder(label);
    return { text: decoder.decode(bytes), encoding: decoder.encoding };
  } catch {
    throw new Unreadable(notice("unknown-encoding", { label: excerpt(label) }));
  }
}
