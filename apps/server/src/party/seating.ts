import { pick, type Random, shuffled } from "@matchtable/rules";

type Tables = readonly (readonly (string | null)[])[];

/** The search for a seating stops after this many swaps, and two more for each person. */
const SWAPS = 1500;
/** How many partners one swap considers, which keeps a crowd's cost in proportion to its size. */
const PARTNERS = 32;
/** One swap in this many is made at random, to get out of a seating that no single swap improves. */
const RANDOM_SWAP = 25;

function split<Item>(items: readonly Item[], sizes: readonly number[]): Item[][] {
  let next = 0;
  return sizes.map((size) => {
    next += size;
    return items.slice(next - size, next);
  });
}

/** The leaders sit together, and so on down. Chance decides among equals, and the order at each table. */
export function seatByStanding(
  people: readonly string[],
  sizes: readonly number[],
  points: ReadonlyMap<string, number>,
  random: Random,
): string[][] {
  const ranked = shuffled(people, random).sort((a, b) => (points.get(b) ?? 0) - (points.get(a) ?? 0));
  return split(ranked, sizes).map((table) => shuffled(table, random));
}

/** How often each person has sat with each other. */
function meetingsIn(earlier: Tables): Map<string, Map<string, number>> {
  const met = new Map<string, Map<string, number>>();
  for (const table of earlier) {
    const people = table.filter((id) => id !== null);
    for (const id of people) {
      const mates = met.get(id) ?? new Map<string, number>();
      met.set(id, mates);
      for (const mate of people) if (mate !== id) mates.set(mate, (mates.get(mate) ?? 0) + 1);
    }
  }
  return met;
}

interface Place {
  readonly table: string[];
  readonly seat: number;
}

/** Seats people at random, and then swaps those who have met before, keeping the seating with the fewest repeats. */
export function seatMixed(
  people: readonly string[],
  sizes: readonly number[],
  earlier: Tables,
  random: Random,
): string[][] {
  const met = meetingsIn(earlier);
  const tables = split(shuffled(people, random), sizes);
  const places = tables.flatMap((table) => table.map((_, seat): Place => ({ table, seat })));
  const at = ({ table, seat }: Place): string => table[seat] as string;
  /** Squared, so that a third meeting is worse than two second ones. */
  const repeats = (id: string, { table, seat }: Place): number =>
    table.reduce((sum, mate, other) => (other === seat ? sum : sum + (met.get(id)?.get(mate) ?? 0) ** 2), 0);
  const costOfSwap = (one: Place, other: Place): number =>
    repeats(at(one), other) + repeats(at(other), one) - repeats(at(one), one) - repeats(at(other), other);

  let cost = places.reduce((sum, place) => sum + repeats(at(place), place), 0) / 2;
  let best = { cost, tables: structuredClone(tables) };
  for (let left = SWAPS + 2 * people.length; left > 0 && cost > 0 && tables.length > 1; ) {
    for (const place of places) {
      if (repeats(at(place), place) === 0) continue;
      left--;
      const [choice] = Array.from({ length: random.below(RANDOM_SWAP) ? PARTNERS : 1 }, () =>
        pick(places, random),
      )
        .filter(({ table }) => table !== place.table)
        .map((partner) => ({ partner, change: costOfSwap(place, partner) }))
        .sort((a, b) => a.change - b.change);
      if (!choice) continue;
      const { partner, change } = choice;
      if (change > 0 && cost < best.cost) best = { cost, tables: structuredClone(tables) };
      [place.table[place.seat], partner.table[partner.seat]] = [at(partner), at(place)];
      cost += change;
    }
  }
  return (cost < best.cost ? tables : best.tables).map((table) => shuffled(table, random));
}
