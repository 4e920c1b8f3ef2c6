import { persisted } from "../../kit/persisted.ts";

// The home page downloads this file with the listing, so it must not pull in the rules or the art.
export const bests = persisted<Readonly<Record<string, unknown>>>("memory-best", {});

/** This browser's best solo score on a board of `size` cards. */
export function bestScore(size: number): number | undefined {
  const best = bests.value[size];
  return typeof best === "number" ? best : undefined;
}

export function recordScore(size: number, score: number): void {
  if (score > (bestScore(size) ?? -Infinity)) bests.value = { ...bests.value, [size]: score };
}
