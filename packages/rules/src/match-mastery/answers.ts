import { appearance } from "../appearance.ts";
import type { Pair } from "../pack.ts";
import { type Random, shuffled } from "../random.ts";
import type { State } from "./types.ts";
import { lettersOnly, wording } from "./wording.ts";

const CHOICES = 4;

function comparisonOf({ revision }: State): (text: string) => string {
  return revision === undefined ? lettersOnly : wording;
}

/** Whether two answers, or an answer and a meaning, are the same without asking the quiz master. */
export function isSameAnswer(state: State, one: string, other: string): boolean {
  const plainly = comparisonOf(state);
  const plain = plainly(one);
  if (plainly(other) !== plain) return false;
  if (state.revision === undefined || appearance(one) === appearance(other)) return true;
  // In a match with both "Polish" and "polish", case does say something.
  const meanings = new Set([...state.pairs, ...state.answers].map(({ meaning }) => meaning));
  return [...meanings].filter((meaning) => plainly(meaning) === plain).length < 2;
}

export function meaningsOf(pairs: readonly Pair[], name: string): string[] {
  return pairs.filter((pair) => pair.name === name).map((pair) => pair.meaning);
}

export function isMeaningOf(state: State, name: string, answer: string): boolean {
  return meaningsOf(state.answers, name).some((meaning) => isSameAnswer(state, meaning, answer));
}

/** One right meaning and up to three wrong ones, in random order. `unused` are the names yet to be asked. */
export function choicesFor(state: State, name: string, unused: readonly string[], random: Random): string[] {
  const plainly = comparisonOf(state);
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
