import type { MeldKind } from "@matchtable/rules/match-collect";

const NUMBERS = ["no", "one", "two", "three", "four"];
const all = new Intl.ListFormat("en-GB", { type: "conjunction" });
const any = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const words = {
  kinds: {
    "mirror-pair": "Mirror Pair",
    "symbol-set": "Symbol Set",
    "colour-set": "Colour Set",
    "rainbow-set": "Rainbow Set",
    "location-group": "Location Group",
    "wonder-set": "Wonder Set",
  } satisfies Record<MeldKind, string>,
  number: (count: number): string => NUMBERS[count] ?? String(count),
  cards: (count: number): string => (count === 1 ? "1 card" : `${count} cards`),
  points: (points: number): string => String(points).replace("-", "−"),
  gain: (points: number): string => (points > 0 ? `+${points}` : words.points(points)),
  and: (items: readonly string[]): string => all.format(items),
  or: (items: readonly string[]): string => any.format(items),
};
