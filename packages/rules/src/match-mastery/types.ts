import type { Seat } from "../game.ts";
import type { Pair } from "../pack.ts";
import type { BySide, Card, Cards, Side } from "./cards.ts";
import type { Move, Options } from "./moves.ts";

export type Phase = "play" | "quiz" | "over";
export type QuizStage = "gathering" | "answering" | "judging" | "verdict";

export interface Collected extends Pair {
  readonly seat: Seat;
}

export interface Contestant {
  readonly seat: Seat;
  /** Right answers so far. */
  readonly points: number;
  readonly out: boolean;
  /** To the current question. Absent after silence or a pass. */
  readonly answer?: string;
  /** Absent until the answer has been marked, and for someone who was not asked. */
  readonly right?: boolean;
}

/** The part of a quiz that is the same in the state and on the board. */
interface QuizStanding {
  readonly stage: QuizStage;
  /** Absent when the questions are multiple choice. */
  readonly master?: Seat;
  /** The current question, counted from 1. */
  readonly number: number;
  readonly name: string;
  /** Empty when the answers are typed. */
  readonly choices: readonly string[];
  readonly waiting: readonly Seat[];
  readonly due?: number;
  readonly contestants: readonly Contestant[];
}

export interface Quiz extends QuizStanding {
  /** The names not yet asked, in the order that they will be. */
  readonly unused: readonly string[];
}

/** Answers, marks and `meanings` appear only in the verdict. */
export interface QuizBoard extends QuizStanding {
  readonly meanings: readonly string[];
}

/** What a player will be reminded of afterwards, as indexes into `State.pairs`. */
export interface Misses {
  readonly mistaken: readonly number[];
  readonly overlooked: readonly number[];
}

export interface State {
  /** Which comparison marks the answers. Absent in a match of revision 1. */
  readonly revision?: 2;
  readonly phase: Phase;
  readonly turn: number;
  /** The pairs in this match, each once. */
  readonly pairs: readonly Pair[];
  /** Every pair of the pack whose name is in this match: a name listed twice is right with either meaning. */
  readonly answers: readonly Pair[];
  /** The top card is first. */
  readonly decks: Cards;
  readonly hands: readonly Cards[];
  readonly middle: Cards;
  readonly collected: readonly Collected[];
  readonly scores: readonly number[];
  readonly misses: readonly Misses[];
  readonly people: readonly Seat[];

  readonly active: Seat;
  readonly claiming: boolean;
  /** The cards that have left the active hand this turn, and will be replaced. */
  readonly played: BySide<number>;
  /** The duplicates shuffled back this turn. */
  readonly reshuffled: Cards;

  readonly quiz?: Quiz;
}

export interface Board {
  readonly phase: Phase;
  readonly active: Seat;
  /** The active player may still claim pairs from the middle. */
  readonly claiming: boolean;
  /** Matches made from the hand this turn. */
  readonly matches: number;
  readonly decks: BySide<number>;
  readonly hands: readonly BySide<number>[];
  readonly scores: readonly number[];
  /** In the order laid. Empty during a quiz. */
  readonly middle: Cards;
  /** Empty during a quiz. */
  readonly collected: readonly Collected[];
  readonly quiz?: QuizBoard;
  /** Every pair of the match. Empty until it is over. */
  readonly review: readonly Pair[];
}

/** The misses are indexes into `Board.review`, and empty until the match is over. */
export interface Secret extends Misses {
  readonly names: readonly string[];
  readonly meanings: readonly string[];
  readonly reshuffledNames: readonly string[];
  readonly reshuffledMeanings: readonly string[];
  /** A contestant's own answer, or the one that the quiz master is to judge. */
  readonly answer?: string;
  /** What the cards say, for the quiz master while judging. */
  readonly expected: readonly string[];
}

/** A try at a pair. `side` is the card that came from the hand, and is absent for a claim. */
interface Attempt extends Pair {
  readonly seat: Seat;
  readonly side?: Side;
}

export type TurnEvent =
  | { readonly type: "dealt"; readonly first: Seat; readonly each: number }
  | ({ readonly type: "laid"; readonly seat: Seat } & Card)
  | ({ readonly type: "matched" } & Attempt)
  | ({ readonly type: "missed" } & Attempt)
  /** Only the player hears `drawn`, here and in the next. */
  | { readonly type: "reshuffled"; readonly seat: Seat; readonly side: Side; readonly drawn?: string }
  | { readonly type: "ended"; readonly seat: Seat; readonly count: number; readonly drawn?: readonly Card[] };

export type QuizEvent =
  | { readonly type: "tied"; readonly seats: readonly Seat[]; readonly master?: Seat }
  | { readonly type: "readied"; readonly seat: Seat }
  | { readonly type: "asked"; readonly number: number; readonly name: string }
  | { readonly type: "answered"; readonly seat: Seat }
  | { readonly type: "judging"; readonly seat: Seat }
  | { readonly type: "masterPassed"; readonly seat: Seat }
  | { readonly type: "marked"; readonly right: readonly Seat[]; readonly out: readonly Seat[] }
  | { readonly type: "finished"; readonly winners: readonly Seat[] };

export type Event = TurnEvent | QuizEvent;

export interface MatchMastery {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly board: Board;
  readonly secret: Secret;
  readonly event: Event;
}
