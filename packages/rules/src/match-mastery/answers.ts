import type { Pair } from "../pack.ts";
import { type Random, shuffled } from "../random.ts";
import type { State } from "./types.ts";

const CHOICES = 4;

// Accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic. Other combining
// marks stay: in Devanagari, Thai or kana they make a different word.
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]/gu;

/** Equal for two texts that differ only in case, accents, punctuation or spacing. */
export function plainly(text: string): string {
  const letters = text
    .normalize("NFKD")
    .toUpperCase()
    .replace(ACCENTS, "")
    .replace(/[\p{P}\s]/gu, "");
  // A text of punctuation alone would otherwise equal every other.
  return letters || text;
}

export function meaningsOf(pairs: readonly Pair[], name: string): string[] {
  return pairs.filter((pair) => pair.name === name).map((pair) => pair.meaning);
}

export function isMeaningOf(state: State, name: string, answer: string): boolean {
  const plain = plainly(answer);
  return meaningsOf(state.answers, name).some((meaning) => plainly(meaning) === plain);
}

/** One right meaning and up to three wrong ones, in random order. `unused` are the names yet to be asked. */
export function choicesFor(state: State, name: string, unused: readonly string[], random: Random): string[] {
  const pairs = shuffled(state.pairs, random);
  const taken = new Set(meaningsOf(state.answers, name).map(plainly));
  const choices = meaningsOf(pairs, name).slice(0, 1);
  // A meaning shown in an earlier verdict is easily ruled out, so it is the last resort.
  for (const { meaning } of [...pairs.filter((pair) => unused.includes(pair.name)), ...pairs]) {
    if (choices.length === CHOICES) break;
    const plain = plainly(meaning);
    if (!taken.has(plain)) choices.push(meaning);
    taken.add(plain);
  }
  return shuffled(choices, random);
}
