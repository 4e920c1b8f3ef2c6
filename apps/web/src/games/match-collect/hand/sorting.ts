import { type Card, type CardId, COLOURS, PLACES, parseCard, SYMBOLS, WONDERS } from "@matchtable/rules/deck";
import { persisted } from "../../../kit/index.ts";

export const SORTS = ["symbol", "place", "colour", "wonder"] as const;

export type Sort = (typeof SORTS)[number];

export const chosenSort = persisted<Sort>("mc-sort", "symbol", (stored) => SORTS.includes(stored as Sort));

const ORDERS: Readonly<Record<Sort, readonly (string | undefined)[]>> = {
  symbol: SYMBOLS,
  place: PLACES,
  colour: COLOURS,
  wonder: WONDERS,
};

/** A card without the trait goes last. */
function rank(card: Card, trait: Sort): number {
  return card[trait] ? ORDERS[trait].indexOf(card[trait]) : ORDERS[trait].length;
}

export function sorted(hand: readonly CardId[], by: Sort): CardId[] {
  const traits = [by, "symbol", "colour", "place", "wonder"] as const;
  const compare = (a: Card, b: Card): number =>
    traits.reduce((order, trait) => order || rank(a, trait) - rank(b, trait), 0);
  return hand.toSorted((a, b) => compare(parseCard(a), parseCard(b)));
}
