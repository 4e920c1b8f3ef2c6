import type { Move } from "@matchtable/rules/match-collect";
import type { Position, Scene } from "./position.ts";
import { read } from "./reading.ts";

/** Why the hard bot would make a move. */
export type Reason =
  | { readonly why: "only-move" | "builds-hand" | "discard-no-help" | "goes-out" }
  | { readonly why: "extra-turn" | "more-cards" | "fresh-cards" | "spends-wonder" }
  /** `gain` is the points that the move scores, or that its cards would let the hand lay. */
  | { readonly why: "makes-meld" | "scores"; readonly gain: number }
  /** How many of the place's cards are known to be in opponents' hands, and how many others are out of sight. */
  | { readonly why: "ask"; readonly known: number; readonly unseen: number }
  | { readonly why: "protects-hand"; readonly saves: number }
  /** `holding` is the points that could be laid now and are kept back. */
  | { readonly why: "least-useful"; readonly holding: number };

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

export interface Choice {
  readonly move: Move;
  readonly value: number;
  /** The position that was judged, where the move leads straight to it. */
  readonly after?: Position;
  /** For a meld: it is the first of several that leave one card to discard. */
  readonly goesOut?: boolean;
}

export function bestOf<Item extends { readonly value: number }>(items: readonly Item[]): Item {
  return items.reduce((best, item) => (item.value > best.value ? item : best));
}

export function bestFirst<Item>(items: readonly Item[], value: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: value(item) }))
    .sort((a, b) => b.value - a.value)
    .map(({ item }) => item);
}

export function pairsOf<Item>(items: readonly Item[]): Item[][] {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
}

export function less(hand: readonly number[], cards: readonly number[]): number[] {
  return hand.filter((card) => !cards.includes(card));
}

/** Roughly the points that these cards would add to what the hand can lay. */
export function gainWith({ odds }: Scene, { hand, tableau }: Position, cards: readonly number[]): number {
  return read([...hand, ...cards], tableau, odds).ready - read(hand, tableau, odds).ready;
}
