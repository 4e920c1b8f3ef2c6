import type { Seat } from "../game.ts";
import type { Pair } from "../pack.ts";
import type { Move, Options } from "./moves.ts";

export type Phase = "ready" | "countdown" | "race" | "over";

/** What everyone sees of one player. */
export interface Lane {
  /** A person held the seat at the deal. */
  readonly person: boolean;
  readonly ready: boolean;
  readonly score: number;
  readonly cleared: number;
  /** The table time at which they cleared their last pair. */
  readonly doneAt?: number;
}

export interface Board {
  readonly phase: Phase;
  /** How many pairs each player has to clear. */
  readonly pairs: number;
  readonly lanes: readonly Lane[];
  /** The table times at which the countdown ends, and time is up. Both are set as the countdown begins. */
  readonly startsAt?: number;
  /** Absent with no time limit. */
  readonly endsAt?: number;
}

export interface Secret {
  /** The cards in front of the player. */
  readonly names: readonly string[];
  readonly meanings: readonly string[];
  /** The same set as it was dealt, so that the page can leave each card in its place. */
  readonly dealtNames: readonly string[];
  readonly dealtMeanings: readonly string[];
  /** The name last tried, its right meaning, and what the try scored: 0 if it was wrong. */
  readonly lastName?: string;
  readonly lastMeaning?: string;
  readonly lastPoints?: number;
  /** The table time until which a wrong pair holds the player. */
  readonly heldUntil?: number;
}

/** A pair of the race. No two have the same name. */
export interface RacePair extends Pair {
  /** The meanings in play that the pack gives for this name, `meaning` among them. */
  readonly accepts: readonly string[];
}

/** One player's race. Pairs are indexes into `State.pairs`, and each is in one of the first three lists. */
export interface Runner {
  readonly waiting: readonly number[];
  readonly inFront: readonly number[];
  readonly cleared: readonly number[];
  /** The pairs whose meaning they have earned or been shown. */
  readonly tried: readonly number[];
  /** With `sets`, the seed of their next set, which therefore owes nothing to when the others move. */
  readonly seed: string;
  readonly sets: number;
  /** The table time from which they could move. */
  readonly since: number;
  readonly secret: Secret;
}

export interface State {
  readonly turn: number;
  readonly seconds: number;
  readonly pairs: readonly RacePair[];
  /** Every meaning that can be dealt, once: those of the race, and some from the rest of the pack. */
  readonly meanings: readonly string[];
  readonly runners: readonly Runner[];
  /** The seats that have scored, in the order in which they last did. */
  readonly scorers: readonly Seat[];
  /** Ended early, which shares a tied lead. */
  readonly stopped: boolean;
  readonly board: Board;
}

export type Event =
  | { readonly type: "dealt"; readonly pairs: number }
  | { readonly type: "ready" | "done"; readonly seat: Seat }
  | { readonly type: "countdown" | "started" }
  /** Only the player hears the pair. */
  | ({ readonly type: "paired"; readonly seat: Seat; readonly points: number } & Partial<Pair>)
  /** What the others hear of the next two, which only the player does. */
  | { readonly type: "racing" }
  /** `meaning` is the right one. */
  | ({ readonly type: "missed"; readonly chosen: string } & Pair)
  | { readonly type: "released" }
  | { readonly type: "finished"; readonly winners: readonly Seat[]; readonly timeUp: boolean };

export interface MatchRace {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly board: Board;
  readonly secret: Secret;
  readonly event: Event;
}
