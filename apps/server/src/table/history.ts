import { type GameEvent, HISTORY_LENGTH } from "@matchtable/protocol";
import { heardBy, type Seat, type Told } from "@matchtable/rules";
import type { Play } from "./state.ts";

/** The recent events of a match, for people who arrive or return. */
export class History {
  /** Each `Told` as JSON. As objects they were nearly half of a table's memory, and work for the collector. */
  #told: string[] = [];

  clear(): void {
    this.#told = [];
  }

  note(play: Play): void {
    for (const told of play.match.events) this.#told.push(JSON.stringify(told));
    // Trimming in batches keeps the cost of a move flat.
    if (this.#told.length > HISTORY_LENGTH * 1.125) this.#told = this.#told.slice(-HISTORY_LENGTH);
  }

  recalledBy(seat: Seat | undefined, { match: { game }, board }: Play): GameEvent[] {
    const heard = this.#told
      .slice(-HISTORY_LENGTH)
      .map((told) => heardBy(JSON.parse(told) as Told<GameEvent>, seat));
    return game.recall ? heard.flatMap((event) => game.recall?.(board, event) ?? []) : heard;
  }
}
