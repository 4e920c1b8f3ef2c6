import { seededRandom, shuffled } from "../random.ts";
import type { RacePair, Runner, State } from "./types.ts";

export const SET = { names: 4, decoys: 2 } as const;

type Cards = Pick<State, "pairs" | "meanings">;

export function pairAt({ pairs }: Cards, index: number): RacePair {
  return pairs[index] as RacePair;
}

function decoysFor(set: readonly RacePair[], meanings: readonly string[]): string[] {
  return meanings.filter((meaning) => !set.some(({ accepts }) => accepts.includes(meaning)));
}

/** Each name of a set has just one right meaning in it. A pack with few meanings gets fewer names, not fewer decoys. */
function canJoin(pair: RacePair, set: readonly RacePair[], meanings: readonly string[]): boolean {
  if (set.length === 0) return true;
  if (set.some((other) => other.accepts.includes(pair.meaning) || pair.accepts.includes(other.meaning)))
    return false;
  return decoysFor([...set, pair], meanings).length >= SET.decoys;
}

/**
 * Deals a player's next names, with their meanings and the decoys. Cards come only in whole sets, because a name and
 * a meaning that arrived together in the place of a pair would plainly belong together.
 */
export function withNextSet(runner: Runner, cards: Cards): Runner {
  const random = seededRandom(`${runner.seed} ${runner.sets}`);
  const inFront: number[] = [];
  const set: RacePair[] = [];
  for (const index of runner.waiting) {
    if (set.length === SET.names) break;
    if (!canJoin(pairAt(cards, index), set, cards.meanings)) continue;
    inFront.push(index);
    set.push(pairAt(cards, index));
  }
  // A meaning that the player has seen paired is easily ruled out, so it is the last resort.
  const known = new Set(runner.tried.map((index) => pairAt(cards, index).meaning));
  const decoys = shuffled(decoysFor(set, cards.meanings), random)
    .sort((one, other) => Number(known.has(one)) - Number(known.has(other)))
    .slice(0, SET.decoys);
  const names = set.map(({ name }) => name);
  const meanings = shuffled([...set.map(({ meaning }) => meaning), ...decoys], random);
  return {
    ...runner,
    waiting: runner.waiting.filter((index) => !inFront.includes(index)),
    inFront,
    sets: runner.sets + 1,
    secret: { ...runner.secret, names, meanings, dealtNames: names, dealtMeanings: meanings },
  };
}
