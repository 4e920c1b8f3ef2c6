import { PACK_LIMITS, type Pair } from "@matchtable/rules";

/** The wanted pairs, once each, and as many others as make a playable pack. */
export function toppedUp(wanted: readonly Pair[], others: readonly Pair[]): Pair[] {
  const chosen = new Map<string, Pair>();
  const add = ({ name, meaning }: Pair): unknown =>
    chosen.set(JSON.stringify([name, meaning]), { name, meaning });
  wanted.forEach(add);
  for (const pair of others) if (chosen.size < PACK_LIMITS.minPairs) add(pair);
  const pairs = [...chosen.values()];
  // A pack may have reached its least size by repeating pairs.
  const length = pairs.length && Math.max(pairs.length, PACK_LIMITS.minPairs);
  return Array.from({ length }, (_, index) => pairs[index % pairs.length] as Pair);
}
