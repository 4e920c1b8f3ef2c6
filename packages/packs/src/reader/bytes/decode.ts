import { type Notice, notice } from "../notice-values.ts";

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly notices: readonly Notice[];
}

const SAMPLE_BYTES = 65_536;
const LAYOUT_BYTES = new Set(Array.from("\t\n\r ,;", (character) => character.charCodeAt(0)));

/** Unicode is recognised here. The code pages are loaded only for a file that is not Unicode. */
export async function decode(bytes: Uint8Array, asked: string | undefined): Promise<Decoded> {
  const unicode = asked === undefined ? unicodeForm(bytes) : undefined;
  if (unicode) return { text: new TextDecoder(unicode).decode(bytes), encoding: unicode, notices: [] };

  const { decoderFor, likelyCodePages } = await import("./code-pages.ts");
  if (asked !== undefined) {
    const decoder = decoderFor(asked);
    return { text: decoder.decode(bytes), encoding: decoder.encoding, notices: [] };
  }
  const [encoding = "windows-1252", rival] = likelyCodePages(bytes);
  const name = notice(`encoding.${encoding}`);
  const guess = rival
    ? notice("guess.encoding-or-other", { encoding: name, other: notice(`encoding.${rival}`) })
    : notice("guess.encoding", { encoding: name });
  return { text: decoderFor(encoding).decode(bytes), encoding, notices: [guess] };
}

function unicodeForm(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return unmarkedUtf16(bytes.subarray(0, SAMPLE_BYTES)) ?? (isUtf8(bytes) ? "utf-8" : undefined);
}

/** In any language, the separators and line ends of UTF-16 each have a zero byte, always on the same side. */
function unmarkedUtf16(sample: Uint8Array): string | undefined {
  let little = 0;
  let big = 0;
  for (let at = 0; at + 1 < sample.length; at += 2) {
    if (sample[at + 1] === 0 && LAYOUT_BYTES.has(sample[at] ?? 0)) little++;
    if (sample[at] === 0 && LAYOUT_BYTES.has(sample[at + 1] ?? 0)) big++;
  }
  if (Math.max(little, big) < Math.max(3, sample.length / 1000)) return undefined;
  return little > big ? "utf-16le" : "utf-16be";
}

/** A few bad bytes among many good sequences are damage to UTF-8, and not a sign of a code page. */
function isUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  let good = 0;
  let bad = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0xfffd) bad++;
    else if (unit > 0x7f) good++;
  }
  return good >= bad * 4 || (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf && good >= bad);
}
