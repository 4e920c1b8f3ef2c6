import type { BotLevel, GameTypes, Pack, Random, Seat, SeatView } from "@matchtable/rules";

/** One seat's player for one match. It may be made in mid-match, and then knows only what it is shown next. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** For a bot with a memory: called after the deal and after every step, with what its seat saw and heard. */
  see?(view: SeatView<T>, events: readonly T["event"][]): void;
  /** Called only while the game awaits this seat. */
  choose(view: SeatView<T>): T["move"];
  /** Milliseconds that a move takes in `playOut`, while the seats play at once. Absent: none. */
  pace?(board: T["board"]): number;
}

export interface BotSetup {
  readonly level: BotLevel;
  readonly seat: Seat;
  /** The bot's own, never the match's. */
  readonly random: Random;
  /** The table's pack, for a game that uses one. The strategy keeps only the share that its level knows. */
  readonly pack?: Pack;
}

export interface Strategy<T extends GameTypes = GameTypes> {
  create(setup: BotSetup): Bot<T>;
  /**
   * Milliseconds that a live table waits before a bot's next move, so that people can follow the last one.
   * `bot` is given while the seats play at once, when speed is part of a bot's skill.
   */
  pace(board: T["board"], bot?: Pick<BotSetup, "level" | "seat">): number;
  /** Players to measure the game against, by the name that `simulate --bots` takes. No table seats them. */
  readonly baselines?: Readonly<Record<string, (setup: BotSetup) => Bot<T>>>;
}
