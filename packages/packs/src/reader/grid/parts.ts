import { PACK_LIMITS } from "@matchtable/rules";
import type { Entry, Part } from "../parsed-pack.ts";

/** More pairs than a pack holds, cut into the fewest parts that do fit, all of about one size. Otherwise none. */
export function partsOf(entries: readonly Entry[]): Part[] {
  const pairs = entries.filter(({ omission }) => !omission);
  const count = Math.ceil(pairs.length / PACK_LIMITS.maxPairs);
  if (count < 2) return [];
  const startOf = (part: number): number => Math.ceil((part * pairs.length) / count);
  return Array.from({ length: count }, (_, part) => ({ first: startOf(part) + 1, last: startOf(part + 1) }));
}

/** The part's pairs, with the rows that were left out among them or just before them. */
export function entriesIn(entries: readonly Entry[], { first, last }: Part): readonly Entry[] {
  const places = entries.flatMap(({ omission }, at) => (omission ? [] : at));
  return entries.slice(
    (places[first - 2] ?? -1) + 1,
    last === places.length ? undefined : (places[last - 1] ?? 0) + 1,
  );
}
