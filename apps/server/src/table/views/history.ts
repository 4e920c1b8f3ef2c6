import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type GameEvent, HISTORY_LENGTH } from "@matchtable/protocol";
import { heardBy, type Seat, type Told } from "@matchtable/rules";
import type { Play } from "../log/play.ts";

const BATCH = 50;
/** Sized for a batch of a few kilobytes: with zlib's defaults, setting up costs more than the work. */
const ZLIB = { level: 1, windowBits: 12, memLevel: 4, chunkSize: 2048 } as const;

export type SavedHistory = Readonly<Record<"deflated" | "latest", string[]>>;

/**
 * The recent events of a match, for people who arrive or return. It is written at every move and seldom read, and
 * as objects it would be nearly half of a table's memory, so it is kept as JSON and deflated in batches.
 */
export class History {
  /** Strings, because a small buffer would keep the whole pool that it was cut from. */
  #deflated: string[] = [];
  #latest: string[] = [];
  /** Spectators come in crowds, and those who find the same position share it. */
  #forSpectators: { readonly board: object; readonly events: readonly GameEvent[] } | undefined;

  clear(): void {
    this.#forSpectators = undefined;
    this.#deflated = [];
    this.#latest = [];
  }

  /** For a checkpoint. */
  save(): SavedHistory {
    return { deflated: this.#deflated, latest: [...this.#latest] };
  }

  restore({ deflated, latest }: SavedHistory): void {
    this.#deflated = deflated;
    this.#latest = latest;
  }

  note(play: Play): void {
    this.#forSpectators = undefined;
    for (const told of play.match.events) this.#latest.push(JSON.stringify(told));
    if (this.#latest.length < BATCH) return;
    const batch = deflateRawSync(this.#latest.join(), ZLIB).toString("latin1");
    this.#deflated = [...this.#deflated, batch].slice(-Math.ceil(HISTORY_LENGTH / BATCH));
    this.#latest = [];
  }

  recalledBy(seat: Seat | undefined, play: Play): readonly GameEvent[] {
    if (seat !== undefined) return this.#recall(seat, play);
    const { board } = play;
    if (this.#forSpectators?.board !== board)
      this.#forSpectators = { board, events: this.#recall(seat, play) };
    return this.#forSpectators.events;
  }

  #recall(seat: Seat | undefined, { match: { game }, board }: Play): GameEvent[] {
    const older = this.#deflated.map((batch) => inflateRawSync(Buffer.from(batch, "latin1")).toString());
    const all: Told<GameEvent>[] = JSON.parse(`[${[...older, ...this.#latest].join()}]`);
    const heard = all.slice(-HISTORY_LENGTH).map((told) => heardBy(told, seat));
    return game.recall ? heard.flatMap((event) => game.recall?.(board, event) ?? []) : heard;
  }
}
