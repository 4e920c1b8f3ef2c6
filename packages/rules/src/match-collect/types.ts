import type { CardId, Place } from "../deck.ts";
import type { Seat, SeatView } from "../game.ts";
import type { Ending, Event } from "./events.ts";
import type { Meld } from "./melds.ts";
import type { Move } from "./moves.ts";
import type { Options } from "./options.ts";

/**
 * The earliest thing still open. `ask` and `meld` also allow everything later in the turn,
 * `guide` waits for a Guide's choice, and `discard` follows a Wonder.
 */
export type Phase = "draw" | "ask" | "meld" | "guide" | "discard" | "summary" | "over";

export interface Player {
  readonly handSize: number;
  readonly melds: readonly Meld[];
  /** Played for their ability this round. */
  readonly wonders: readonly CardId[];
  readonly sheltered: boolean;
  /** The place named by this round's free ask. Absent while it is unspent. */
  readonly asked?: Place;
  /** One for each finished round. */
  readonly scores: readonly number[];
  readonly total: number;
  /** Has moved on from the round summary. */
  readonly ready: boolean;
}

/** One of this turn's meld moves: it put the last `count` cards on the meld at index `meld`. */
export interface Laid {
  readonly meld: number;
  readonly count: number;
}

/** A round's score, itemised. `score` is the sum of the rest, and `penalty` is never above 0. */
export interface Tally {
  readonly melds: number;
  readonly wonders: number;
  readonly goingOut: number;
  readonly penalty: number;
  readonly score: number;
}

export interface Summary {
  readonly ending: Ending;
  /** By seat. `left` is the hand that the round ended on. */
  readonly tallies: readonly (Tally & { readonly left: readonly CardId[] })[];
}

export interface Board {
  readonly target: number;
  readonly reshuffle: boolean;
  readonly quickRounds: boolean;
  /** Counted from 1. */
  readonly round: number;
  readonly starter: Seat;
  /** Whose turn it is; once a round is scored, whose turn ended it. */
  readonly active: Seat;
  readonly phase: Phase;
  readonly deckSize: number;
  /** The top card is last. */
  readonly pile: readonly CardId[];
  readonly players: readonly Player[];
  /** What may still be taken back, oldest first. */
  readonly laid: readonly Laid[];
  /** In quick rounds, the discard taken this turn. `owedCard` says whether it is still to be melded. */
  readonly taken?: CardId;
  /** Present in the phases `summary` and `over`. */
  readonly summary?: Summary;
}

export interface Secret {
  /** New cards join at the end. */
  readonly hand: readonly CardId[];
  /** What this seat's Guide is showing, top card first. */
  readonly shown: readonly CardId[];
}

export interface State {
  readonly board: Board;
  readonly secrets: readonly Secret[];
  /** The top card is first. */
  readonly deck: readonly CardId[];
  readonly turn: number;
  readonly turnsThisRound: number;
}

export interface MatchCollect {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly board: Board;
  readonly secret: Secret;
  readonly event: Event;
}

export type PlayerView = SeatView<MatchCollect>;

export function playerAt(board: Board, seat: Seat): Player {
  return board.players[seat] as Player;
}
