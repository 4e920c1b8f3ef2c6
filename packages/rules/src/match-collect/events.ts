import type { CardId, Place } from "../deck.ts";
import type { Seat } from "../game.ts";
import type { MeldKind } from "./melds.ts";

/** A round is `stopped` when the match is ended early. */
export type Ending = "went-out" | "deck-ran-out" | "turn-limit" | "stopped";

/** What one opponent handed over. Only that opponent and the asker hear `cards`. */
export interface Gift {
  readonly seat: Seat;
  readonly count: number;
  readonly cards?: readonly CardId[];
}

type By<Type extends string, Fields> = Readonly<{ type: Type; seat: Seat } & Fields>;

/** An optional `card`, `cards` or `back` is heard by the acting seat alone. */
export type Event =
  | Readonly<{ type: "dealt"; round: number; starter: Seat; handSize: number; top: CardId }>
  /** Everyone hears a card from the pile. A Messenger that misses also draws. */
  | By<"drew", { from: "deck" | "discard"; card?: CardId }>
  /** `free` is false for a Messenger. No gifts is a miss. */
  | By<"asked", { place: Place; free: boolean; gifts: readonly Gift[] }>
  /** `kind` and `points` are the whole meld's. For a new meld, `gain` equals `points`. */
  | By<"melded", { meld: number; cards: readonly CardId[]; kind: MeldKind; points: number; gain: number }>
  | By<"tookBack", { meld: number; cards: readonly CardId[] }>
  /** A Wonder went face up. What it did follows in events of its own; a Gate has none. */
  | By<"played", { card: CardId }>
  | By<"looked", { count: number; cards?: readonly CardId[] }>
  | By<"kept", { count: number; returned: number; cards?: readonly CardId[]; back?: readonly CardId[] }>
  | By<"sheltered", unknown>
  /** From the pile to the hand, by a Shelter or an Offering. */
  | By<"retrieved", { cards: readonly CardId[] }>
  /** From the hand to the pile, by an Offering. */
  | By<"offered", { cards: readonly CardId[] }>
  /** From the deck to the hand, by an Offering. */
  | By<"traded", { count: number; cards?: readonly CardId[] }>
  | By<"discarded", { card: CardId }>
  /** So many cards went from the pile to the bottom of the deck. */
  | Readonly<{ type: "reshuffled"; count: number }>
  /** `seat` had the last turn. */
  | By<"scored", { round: number; ending: Ending; scores: readonly number[] }>
  | By<"ready", unknown>
  | Readonly<{ type: "won"; winners: readonly Seat[] }>;
