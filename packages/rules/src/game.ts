import type { ZodType } from "zod";
import type { GameId } from "./game-id.ts";
import type { Pack, Pair } from "./pack.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";

/** A player's number at the table, counted from 0, clockwise. */
export type Seat = number;

/**
 * The six types that describe a game. All are plain JSON data. `board` and `secret` travel in
 * Colyseus schemas, so they hold no null, no union of shapes and no array directly inside an array,
 * and a secret holds only primitives and arrays of primitives.
 */
export interface GameTypes {
  readonly options: object;
  readonly state: unknown;
  readonly move: { readonly type: string };
  readonly board: object;
  readonly secret: object;
  /** One that names the winners has a field `winners`, which is corrected when a seat has resigned. */
  readonly event: { readonly type: string };
}

/** What is agreed before a match starts. */
export interface Terms<Options> {
  readonly options: Options;
  readonly seats: number;
  /** The seats that people, not bots, hold at the start. */
  readonly people: readonly Seat[];
  /** Present when the game declares `usesPack`. */
  readonly pack?: Pack;
  /** Other tables have the same key, so each later deal must not depend on what was played before it. */
  readonly sameDeals?: boolean;
}

/** The only way that time and chance reach the rules. */
export interface Env {
  /** Table time in milliseconds. It stands still while the table is paused or the server is down. */
  readonly now: number;
  readonly random: Random;
}

/** An event with its audience: a public form, and fuller forms for some seats. */
export interface Told<Event> {
  readonly everyone: Event;
  readonly only?: Readonly<Record<Seat, Event>>;
}

/** The state after the deal, a move or a timer, and what happened. `transition` makes one. */
export interface Step<T extends GameTypes> {
  readonly state: T["state"];
  readonly events: readonly Told<T["event"]>[];
}

/** What one viewer may know. A spectator has neither `seat` nor `secret`. */
export interface View<T extends GameTypes> {
  readonly board: T["board"];
  readonly seat?: Seat;
  readonly secret?: T["secret"];
}

export type SeatView<T extends GameTypes> = Required<View<T>>;

export interface Playing {
  readonly over: false;
  /** Never falls during a match. The turn clock starts again whenever it grows. */
  readonly turn: number;
  /** The seats whose move the game waits for. Empty only while a timer is due. */
  readonly awaiting: readonly Seat[];
  /** The awaited seats owe only `{type: "ready"}`. The table decides how long such a pause may last. */
  readonly pause?: boolean;
  /**
   * Present while the seats play at once, each at its own pace: by seat, the table time from which it could move.
   * Bots are timed from that and not from the latest step, and the turn clock does not run.
   */
  readonly awaitedSince?: readonly number[];
}

/** Why a match stopped before its rules would have ended it. */
export const END_REASONS = ["ended", "resigned"] as const;

export type EndReason = (typeof END_REASONS)[number];

export interface Result {
  readonly scores: readonly number[];
  /** Never a seat that resigned, and so empty if all did. */
  readonly winners: readonly Seat[];
  /** Absent for a match that was played to its end. */
  readonly reason?: EndReason;
}

export interface Over extends Result {
  readonly over: true;
  readonly turn: number;
}

export type Status = Playing | Over;

/** How much of an earlier position a spectator may see while the match goes on. */
export type Hindsight = "nothing" | "board" | "hands";

/** How a match in play stands, for a party's overview of its tables. */
export interface Progress {
  readonly scores: readonly number[];
  /** Roughly how much of the match has been played, from 0 to 1. */
  readonly done: number;
  /** The same for each seat, where each runs its own course. A party's projector then shows lanes. */
  readonly lanes?: readonly number[];
}

/** What a move showed of a player's knowledge of one pair, whose `meaning` is the right one. */
export interface PairTry extends Pair {
  /** `passed`: the match was there to be made, and the player did something else. */
  readonly outcome: "right" | "wrong" | "passed";
  /** The meaning that a wrong try gave the name. */
  readonly chosen?: string;
}

export interface PackUse<T extends GameTypes> {
  mayStudy(options: T["options"]): boolean;
  /** For reports: the tries in a legal move, made from `state` at table time `now`. Absent: none. */
  tries?(state: T["state"], seat: Seat, move: T["move"], now: number): readonly PairTry[];
  /** For playing missed pairs again: the most that a match deals, and options that deal all of so many. */
  readonly dealing?: { readonly most: number; options(now: T["options"], pairs: number): T["options"] };
}

/** A prepared deal on which a newcomer, in seat 0, is taught against easy bots, with the default options. */
export interface Lesson {
  readonly seed: string;
  readonly seats: number;
}

/** A game is pure: the same terms, moves, times and randomness give the same states and events. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  /** Raised by any change of behaviour, so that a stored match is replayed by the rules that made it. */
  readonly revision: number;
  readonly seats: { readonly min: number; readonly max: number };
  /** Parses `{}` to the defaults. Options are public. */
  readonly options: ZodType<T["options"]>;
  readonly move: ZodType<T["move"]>;

  /** For a game played with a flashcard pack. */
  readonly usesPack?: PackUse<T>;

  /** For a game with a guided round, which ends at the game's first wait for "ready". */
  readonly lesson?: Lesson;

  /**
   * Whether it can be played over days, which rules out a race or a timed look at cards. A slow table fires `timer`
   * only while no seat is awaited, and otherwise leaves the wait to its turn clock. Absent: it cannot.
   */
  readonly playsSlowly?: boolean;

  /** Whom a party ranks a player against. Absent: their own table, or with the same deals those in the same seat. */
  readonly rivals?: "everyone";
  /** Absent: a party shows who is at a table, and no scores until it ends. */
  progress?(board: T["board"]): Progress;

  /** For options that name a seat: the same choice after the lobby's seats have moved. One that has gone has no new seat. */
  moveSeats?(options: T["options"], newSeatOf: (seat: Seat) => Seat | undefined): T["options"];

  setup(terms: Terms<T["options"]>, env: Env): Step<T>;
  /** Why a seat may not make a move, or undefined if it may. `play`, the bots and the page all ask this. */
  check(view: SeatView<T>, move: T["move"]): Refusal | undefined;
  /** Refuses what `check` refuses and nothing else, so no refusal can depend on a hidden card. An exception is a bug. */
  play(state: T["state"], seat: Seat, move: T["move"], env: Env): Step<T> | Refusal;
  /** It knows nothing of resigning, for which see `matchStatus`. */
  status(state: T["state"]): Status;
  /** Scores the match as it stands, from any state that is not over, and leaves it over. */
  end(state: T["state"], env: Env): Step<T>;
  readonly timer?: {
    /** The table time of the earliest deadline in the state. */
    due(state: T["state"]): number | undefined;
    /** The earliest deadline that this seat can see. The load test holds a server to it. */
    shownIn?(view: SeatView<T>): number | undefined;
    fire(state: T["state"], env: Env): Step<T>;
  };

  /** Parts that did not change should keep their identity: the schema writer skips those. */
  board(state: T["state"]): T["board"];
  secret(state: T["state"], seat: Seat): T["secret"];
  /** The state to draw views from during a pause, with any timed look at cards hidden. Absent: the state itself. */
  whilePaused?(state: T["state"]): T["state"];
  /** Played for an awaited seat whose time has run out. Repeating it ends the turn. */
  fallback(view: SeatView<T>): T["move"];

  /** What is left of a past event in the history, given the board now. Absent: all of it. */
  recall?(board: T["board"], event: T["event"]): T["event"] | undefined;
  /** Absent: spectators cannot step back during a match. */
  lookBack?(now: T["state"], then: T["state"]): Hindsight;
}

export function seatView<T extends GameTypes>(game: Game<T>, state: T["state"], seat: Seat): SeatView<T> {
  return { board: game.board(state), seat, secret: game.secret(state, seat) };
}
