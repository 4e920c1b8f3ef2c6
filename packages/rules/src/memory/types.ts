import type { CardId, Place } from "../deck.ts";
import type { Seat } from "../game.ts";

export const SIZES = [16, 32, 64] as const;
export const MODES = ["colour", "symbol", "location"] as const;

export type Size = (typeof SIZES)[number];
export type Mode = (typeof MODES)[number];

/** Where a card lies, counted from 0, row by row. Cards never move. */
export type Slot = number;

/** What a slot holds when it shows no card. */
export const FACE_DOWN = "?";
export const CLEARED = "";

/**
 * `miss` keeps a failed attempt or a wrong bonus card showing. `offer` asks whether to try for the
 * next card of a place, and `bonus` waits for that flip.
 */
export type Phase = "ready" | "preview" | "flip" | "miss" | "offer" | "bonus" | "hint" | "peek" | "over";

/** `stopped` is an early end. */
export type Ending = "all-matched" | "no-more-matches" | "stopped";

export interface Options {
  readonly size: Size;
}

export interface Player {
  readonly ready: boolean;
  readonly mode: Mode;
  readonly score: number;
  readonly attempts: number;
  readonly matches: number;
  readonly hints: number;
  readonly peeks: number;
}

export interface Clock {
  /** Milliseconds counted before `since`. */
  readonly counted: number;
  /** The table time at which it last started. Absent while it is stopped. */
  readonly since?: number;
}

export interface Board {
  readonly phase: Phase;
  /** For each slot: the card that everyone can see there, `FACE_DOWN` or `CLEARED`. */
  readonly slots: readonly string[];
  /** The slots flipped in this attempt and its bonus that are still showing, in order. */
  readonly flipped: readonly Slot[];
  readonly active: Seat;
  readonly players: readonly Player[];
  readonly clock: Clock;
  /** The table time at which a preview, miss, Hint or Peek ends. */
  readonly until?: number;
  readonly ending?: Ending;
}

/** What a Hint or Peek is showing: `cards[i]` lies in `slots[i]`. Empty at all other times. */
export interface Secret {
  readonly slots: readonly Slot[];
  readonly cards: readonly CardId[];
  /** For a Hint, the mode that each successive two of `slots` match in. */
  readonly pairs: readonly Mode[];
}

export interface State {
  /** The deal, by slot. It never changes, and never leaves the server whole outside the preview. */
  readonly layout: readonly CardId[];
  readonly turn: number;
  readonly board: Board;
  /** What the active seat alone is being shown. */
  readonly look: Secret;
}

export type Move =
  | { readonly type: "ready" }
  | { readonly type: "mode"; readonly mode: Mode }
  /** With `mode`, switches mode and flips in one move. */
  | { readonly type: "flip"; readonly slot: Slot; readonly mode?: Mode }
  | { readonly type: "accept" }
  | { readonly type: "decline" }
  | { readonly type: "hint" }
  | { readonly type: "peek" };

/**
 * Events stay in every history, so only `cleared` names a card or a slot. Even the slots
 * of a miss would, next to `alike`, be a note of where a pair lies.
 */
export type Event =
  | { readonly type: "dealt"; readonly size: Size }
  | { readonly type: "preview" | "turnedBack" }
  | { readonly type: "begun" | "ready" | "flipped" | "hint" | "peek"; readonly seat: Seat }
  | { readonly type: "accepted" | "declined"; readonly seat: Seat }
  | { readonly type: "mode" | "matched"; readonly seat: Seat; readonly mode: Mode }
  | { readonly type: "missed"; readonly seat: Seat; readonly mode: Mode; readonly alike: readonly Mode[] }
  | ({ readonly type: "offered" | "bonusWon" | "bonusLost"; readonly seat: Seat } & Bonus)
  | { readonly type: "cleared"; readonly slots: readonly Slot[]; readonly cards: readonly CardId[] }
  | { readonly type: "ended"; readonly ending: Ending };

/** The card that a Location bonus asks for: the third or fourth of a place. */
export interface Bonus {
  readonly place: Place;
  readonly nth: 3 | 4;
}

export interface MemoryTypes {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly board: Board;
  readonly secret: Secret;
  readonly event: Event;
}
