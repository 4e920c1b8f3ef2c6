import type { Pair } from "../pack.ts";

export const SIDES = ["name", "meaning"] as const;

export type Side = (typeof SIDES)[number];

/** One value for the name cards and one for the meaning cards. */
export type BySide<Value> = { readonly [Key in Side]: Value };

/** A card is its side and its text. It has no id, so nothing but knowledge leads from it to its partner. */
export interface Card {
  readonly side: Side;
  readonly text: string;
}

export type Cards = BySide<readonly string[]>;

export const NO_CARDS: Cards = { name: [], meaning: [] };

export function bySide<Value>(make: (side: Side) => Value): BySide<Value> {
  return { name: make("name"), meaning: make("meaning") };
}

export function opposite(side: Side): Side {
  return side === "name" ? "meaning" : "name";
}

export function countCards(cards: Cards): number {
  return cards.name.length + cards.meaning.length;
}

export function listCards(cards: Cards): Card[] {
  return SIDES.flatMap((side) => cards[side].map((text) => ({ side, text })));
}

export function withCard(cards: Cards, side: Side, text: string): Cards {
  return { ...cards, [side]: [...cards[side], text] };
}

/** Takes out one copy, the later of two. The card must be there. */
export function withoutCard(cards: Cards, side: Side, text: string): Cards {
  return { ...cards, [side]: cards[side].toSpliced(cards[side].lastIndexOf(text), 1) };
}

/** The pair that a card would make with `partner`, a text of the other side. */
export function pairOf({ side, text }: Card, partner: string): Pair {
  return side === "name" ? { name: text, meaning: partner } : { name: partner, meaning: text };
}

export function samePair(one: Pair, other: Pair): boolean {
  return one.name === other.name && one.meaning === other.meaning;
}
