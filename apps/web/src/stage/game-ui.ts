import type { Reply, SeatInfo } from "@matchtable/protocol";
import type { Game, GameTypes, MatchRecord, Result, Seat, View } from "@matchtable/rules";
import type { VNode } from "preact";
import type { LatestEvents } from "../session/latest-events.ts";

/** All that a game's table draws from. A live table, a spectator's rewind and a replay each supply it. */
export interface TableProps<T extends GameTypes> {
  readonly view: View<T>;
  readonly options: T["options"];
  readonly seats: readonly SeatInfo[];
  readonly awaiting: readonly Seat[];
  /** When the turn clock, or a pause for "ready", runs out. */
  readonly deadline?: number;
  /** The table is paused: `play` and `deadline` are absent, and it is nobody's turn. */
  readonly paused?: boolean;
  /** The table plays over days, so only `deadline` limits an awaited seat, and the game's own timer does not. */
  readonly slow?: boolean;
  /** The cards were known beforehand, so no best score may be set. */
  readonly practice?: boolean;
  /** Present for the person who is playing the game's guided round. */
  skipLesson?(): void;
  readonly latestEvents: LatestEvents<T>;
  /** Recent events, oldest first, already passed through the game's `recall`. */
  readonly history: readonly T["event"][];
  /** Every seat's secret, when a replay shows all hands. */
  readonly secrets?: readonly T["secret"][];
  /** False in a replay or rewind, where nothing may block the page and no tip is shown. */
  readonly live: boolean;
  /** A move is on its way. The session ignores `play` meanwhile, and shows any refusal itself. */
  readonly pending: boolean;
  /** The connection is down, so the view may be out of date. */
  readonly offline?: boolean;
  /** Absent for a spectator, in a replay, during a pause and once the match is over. */
  play?(move: T["move"]): Promise<Reply>;
  /** Table time. */
  now(): number;
}

export interface OptionsProps<T extends GameTypes> {
  readonly options: T["options"];
  readonly seats: readonly SeatInfo[];
  /** The options are for all of a party's tables, so `seats` gives only their size. */
  readonly party?: boolean;
  /** Absent for everyone but the host. Fields left out keep their values, and null resets one. */
  change?(options: { readonly [Key in keyof T["options"]]?: T["options"][Key] | null }): void;
}

export interface ResultDetailsProps<T extends GameTypes> {
  readonly view: View<T>;
  readonly options: T["options"];
  readonly seats: readonly SeatInfo[];
  readonly result: Result;
  /** The whole match, once it has been fetched. */
  readonly record?: MatchRecord;
  /** The cards were known beforehand, so no best score may be set. */
  readonly practice?: boolean;
  /** A link to the replay, as this viewer saw it after `actions` actions. */
  replayLink(actions: number): string;
  playOnLink?: ReviewProps["playOnLink"];
}

export interface ReviewProps {
  readonly record: MatchRecord;
  readonly seat: Seat;
  /** A link to the replay, as this seat saw it after `actions` actions. */
  replayLink(actions: number): string;
  /** A link that plays on from there, in this seat. Absent for a match that came from a file. */
  playOnLink?(actions: number): string;
}

export type Sound = "deal" | "card" | "score" | "special" | "miss";

/** A game's part of the web app. The table page owns the header, lobby, history, chat, announcements and standings. */
export interface GameUi<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** Fills its box, which on a 360x640 phone is 360x596, and is a size container named `table`. */
  Table(props: TableProps<T>): VNode | null;
  Options(props: OptionsProps<T>): VNode | null;
  Rules(): VNode;
  /** Shown on the result screen, under the standings. It includes the viewer's `Review`, and may save a best score. */
  ResultDetails(props: ResultDetailsProps<T>): VNode | null;
  /** What one seat could learn from a finished match, judged on that person's own moves. A replay shows it too. */
  Review?(props: ReviewProps): VNode | null;
  /** A sentence for the history and for screen readers. `you` is the viewer's seat. */
  describe(event: T["event"], names: readonly string[], you?: Seat): string | undefined;
  sound(event: T["event"]): Sound | undefined;
  /** A seat's secret in a replay with all cards open, for a game whose hidden cards are in nobody's hand. */
  openSecret?(state: T["state"], seat: Seat): T["secret"];
  /** True while the game's `lookBack` gives "nothing", so that a spectator who has stepped back returns at once. */
  hidesPast?(board: T["board"]): boolean;
}
