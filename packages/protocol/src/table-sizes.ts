import type { Game } from "@matchtable/rules";

/**
 * How many people sit at each table of a party's round, largest first. Sizes differ by one at most. Tables grow past
 * `tableSize`, as far as the game allows, where someone would otherwise sit alone or too few would sit together.
 */
export function tableSizes(people: number, tableSize: number, { min, max }: Game["seats"]): number[] {
  let count = Math.ceil(people / tableSize);
  while (count > 1 && people / count < Math.max(2, min) && people / (count - 1) <= max) count--;
  return Array.from(
    { length: count },
    (_, table) => Math.floor(people / count) + Number(table < people % count),
  );
}
