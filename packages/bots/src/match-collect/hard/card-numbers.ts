import { type CardId, COLOURS, DECK, PLACES, SYMBOLS, WONDERS } from "@matchtable/rules/deck";

// A move weighs hundreds of hands, so there a card is its index in the deck and its traits are table look-ups.

const NUMBERS = new Map(DECK.map((card, number) => [card.id, number]));

export function numberOf(id: CardId): number {
  return NUMBERS.get(id) as number;
}

export function idOf(card: number): CardId {
  return DECK[card]?.id as CardId;
}

export function pairsOf(cards: readonly number[]): number[][] {
  return cards.flatMap((first, index) => cards.slice(index + 1).map((second) => [first, second]));
}

export function less(hand: readonly number[], cards: readonly number[]): number[] {
  return hand.filter((card) => !cards.includes(card));
}

/** For an index known to be in range. */
export function at(values: Float64Array, index: number): number {
  return values[index] as number;
}

export function add(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] as number) + amount;
}

/** A family is a place or a kind of Wonder: four cards, of which three make a meld. Places come first. */
export const FAMILIES = PLACES.length + WONDERS.length;
export const LEGENDARY = PLACES.length + WONDERS.indexOf("legendary");

const FAMILY = Int8Array.from(DECK, (card) =>
  card.wonder ? PLACES.length + WONDERS.indexOf(card.wonder) : PLACES.indexOf(card.place),
);
const SYMBOL = Int8Array.from(DECK, (card) => (card.wonder ? -1 : SYMBOLS.indexOf(card.symbol)));
const COLOUR = Int8Array.from(DECK, (card) => (card.wonder ? -1 : COLOURS.indexOf(card.colour)));

export const familyOf = (card: number): number => FAMILY[card] as number;
/** Negative for a Wonder. */
export const symbolOf = (card: number): number => SYMBOL[card] as number;
export const colourOf = (card: number): number => COLOUR[card] as number;
export const faceOf = (symbol: number, colour: number): number => symbol * COLOURS.length + colour;
