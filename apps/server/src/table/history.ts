import { type GameEvent, HISTORY_LENGTH } from "@matchtable/protocol";
import { heardBy, type Seat, type Told } from "@matchtable/rules";
import type { Play } from "./state.ts";

/** The recent events of a match, for people who arrive or return. */
export class History {
  #told: Told<GameEvent>[] = [];

  clear(): void {
    this.#told = [];
  }

  note(play: Play): void {
    // Trimming in batches keeps the cost of a move flat.
    if (this.#told.push(...play.match.events) > HISTORY_LENGTH * 1.25)
      this.#told = this.#told.slice(-HISTORY_LENGTH);
  }

  recalledBy(seat: Seat | undefined, { match: { game }, board }: Play): GameEvent[] {
    const heard = this.#told.slice(-HISTORY_LENGTH).map((told) => heardBy(told, seat));
    return game.recall ? heard.flatMap((event) => game.recall?.(board, event) ?? []) : heard;
  }
}
