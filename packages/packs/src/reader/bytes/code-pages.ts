// The browser's own decoders there, and conforming ones in Node, whose built-in tables differ in places.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { excerpt, notice } from "../notice-values.ts";
import { Unreadable } from "../unreadable.ts";
import { ALPHABETS, type Block, EVERYDAY_BLOCKS } from "./alphabets.ts";
import { ENCODINGS, type Encoding } from "./encodings.ts";

// Detectors trained on prose have too little to go on in ten short words, so each code page is tried and
// scored by how much its reading looks like words. All scores are natural logs of likelihood.
const ODDS = { punctuation: -4, strangeLetter: -9, symbol: -11, rareIdeograph: -14, invalid: -25 };
const PENALTY = {
  capital: -1.5,
  capitalInWord: -6,
  signInWord: -6,
  mixedScripts: -6,
  accentAfterAccent: -2,
  uncommon: -3,
};
const CLOSE = 4;
const SAMPLE_BYTES = 3000;
const PUNCTUATION = "’‘“”„–—…«»¿¡°€£•·×²³½\u00a0،؟";

export function decoderFor(label: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(label);
  } catch {
    throw new Unreadable(notice("unknown-encoding", { label: excerpt(label) }));
  }
}

/** The likeliest code page, then any that would read differently and are nearly as likely. */
export function likelyCodePages(bytes: Uint8Array): Encoding[] {
  const sample = aroundHighBytes(bytes);
  const ranked = ENCODINGS.filter((encoding) => !encoding.startsWith("utf"))
    .map((encoding) => {
      const text = decoderFor(encoding).decode(sample, { stream: true });
      const prior = encoding === "windows-1252" ? 0 : PENALTY.uncommon;
      return { encoding, text, score: prior + wordScore(text) + letterScore(text, encoding) };
    })
    .sort((a, b) => b.score - a.score);
  const [best] = ranked as [(typeof ranked)[number]];
  return ranked
    .filter((other) => other === best || (other.text !== best.text && other.score > best.score - CLOSE))
    .map(({ encoding }) => encoding);
}

/** Only the high bytes and their neighbours, so that long stretches of ASCII cannot fill the sample. */
function aroundHighBytes(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  let sinceHigh = Number.POSITIVE_INFINITY;
  for (let at = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    const byte = bytes[at] ?? 0;
    sinceHigh = byte > 0x7f ? 0 : sinceHigh + 1;
    if (sinceHigh <= 2 || (bytes[at + 1] ?? 0) > 0x7f) sample.push(byte);
    else if (sinceHigh === 3) sample.push(0x20);
  }
  return Uint8Array.from(sample);
}

/** What no language does: capitals or signs inside words, Latin beside another script, and accent upon accent. */
function wordScore(text: string): number {
  const times = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    times(/[^\P{Lu}A-Z]/gu) * PENALTY.capital +
    times(/\p{Ll}[^\P{Lu}A-Z]|[^\P{Ll}a-z]\p{Lu}|[ςךםןףץ]\p{L}/gu) * PENALTY.capitalInWord +
    times(/[a-zA-Z](?=[^\P{L}\p{sc=Latin}])|[^\P{L}\p{sc=Latin}](?=[a-zA-Z])/gu) * PENALTY.mixedScripts +
    times(/\p{L}[¿¡]|[²³½£°•€]\p{Ll}/gu) * PENALTY.signInWord +
    times(/[À-ž](?=[À-ž])/g) * PENALTY.accentAfterAccent
  );
}

function letterScore(text: string, encoding: Encoding): number {
  const characters = [...text].filter((character) => character > "\x7f");
  const blocks = EVERYDAY_BLOCKS[encoding];
  const languages = blocks ? [everydayOdds(encoding, blocks)] : (ALPHABETS[encoding] ?? []).map(alphabetOdds);
  const unlisted = (character: string): number => {
    if (/[\ufffd\p{Cc}\p{Co}]/u.test(character)) return ODDS.invalid;
    if (blocks) return ODDS.rareIdeograph;
    if (PUNCTUATION.includes(character)) return ODDS.punctuation;
    return /[\p{L}\p{M}]/u.test(character) ? ODDS.strangeLetter : ODDS.symbol;
  };
  const scores = languages.map((odds) =>
    characters.reduce((sum, character) => sum + (odds.get(character) ?? unlisted(character)), 0),
  );
  return Math.max(...scores);
}

/** Letters fall off with their rank about as words do. */
function alphabetOdds(alphabet: string): Map<string, number> {
  const letters = [...alphabet];
  const weight = (rank: number): number => 1 / (rank + 4);
  // A short alphabet is weighed as one of a dozen letters, or it would win whenever it fitted at all.
  const total = Array.from({ length: Math.max(letters.length, 12) }, (_, rank) => weight(rank)).reduce(
    (a, b) => a + b,
  );
  return new Map(
    letters.flatMap((letter, rank) =>
      [letter, letter.toUpperCase()].map((form) => [form, Math.log(weight(rank) / total)] as const),
    ),
  );
}

function everydayOdds(encoding: Encoding, blocks: readonly Block[]): Map<string, number> {
  const firstTrail = encoding === "shift_jis" || encoding === "big5" ? 0x40 : 0xa1;
  const odds = new Map<string, number>();
  for (const [first, last, likelihood] of blocks) {
    const codes: number[] = [];
    for (let lead = first; lead <= last; lead++)
      for (let trail = firstTrail; trail < 0xff; trail++) codes.push(lead, trail);
    for (const character of decoderFor(encoding).decode(Uint8Array.from(codes)))
      odds.set(character, likelihood);
  }
  odds.delete("\ufffd");
  return odds;
}
