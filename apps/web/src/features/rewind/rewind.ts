import { ApiError, type TableClient } from "@matchtable/client";
import { REWIND_PAGE, type RewindFrame } from "@matchtable/protocol";
import { signal } from "@preact/signals";
import type { Frame, Timeline } from "../playback/timeline.ts";

/** How far either side of the cursor frames are fetched, for the history and so that auto-play never waits. */
const MARGIN = 15;
/** The server replays its log for each page, so one that the match has overtaken is still used for this long. */
const FRESH_MS = 5_000;
/** How soon after the match moves on its new length is fetched. Whatever else happens meanwhile shares that request. */
const FOLLOW_MS = 2_000;

export type Extent = Pick<Timeline, "last" | "rounds">;

interface Page {
  readonly frames: readonly RewindFrame[];
  /** The live table's `seq` when it was asked for. */
  readonly seq: number;
  readonly arrivedAt: number;
}

/** What a spectator has fetched of the match in play. It lasts until they are back at the live table. */
export class Rewind {
  /** As of the latest page. Undefined before the first. */
  readonly extent = signal<Extent | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  readonly #client: TableClient;
  readonly #pages = new Map<number, Page>();
  /** Undefined once closed. */
  #wanted: number | undefined;
  #fetching = false;
  /** The live table's `seq` when the latest page was asked for. */
  #seq: number | undefined;
  #followTimer: ReturnType<typeof setTimeout> | undefined;
  #followDue = false;
  readonly #unsubscribe: () => void;

  constructor(client: TableClient) {
    this.#client = client;
    this.#unsubscribe = client.subscribe(() => this.#follow());
    this.want(0);
  }

  /** The match may have moved on past `extent`. */
  get behind(): boolean {
    return this.#seq !== this.#client.seq;
  }

  frameAt(index: number): Frame | undefined {
    const frame = this.#pages.get(pageOf(index))?.frames[index % REWIND_PAGE];
    return frame && { ...frame, view: { board: frame.board } };
  }

  /** One request at a time, so that dragging the slider fetches where it stops and not all that it passes. */
  want(index: number): void {
    this.#wanted = index;
    if (!this.#fetching) void this.#fetchWanted();
  }

  close(): void {
    this.#wanted = undefined;
    this.#pages.clear();
    this.#unsubscribe();
    clearTimeout(this.#followTimer);
  }

  #follow(): void {
    if (!this.behind || this.#followTimer || this.#wanted === undefined) return;
    this.#followTimer = setTimeout(() => {
      this.#followTimer = undefined;
      this.#followDue = true;
      if (!this.#fetching) void this.#fetchWanted();
    }, FOLLOW_MS);
  }

  async #fetchWanted(): Promise<void> {
    const { api, code, token } = this.#client;
    this.#fetching = true;
    try {
      for (let from = this.#lacking(); from !== undefined; from = this.#lacking()) {
        const { seq } = this.#client;
        this.#followDue = false;
        const { total, rounds, frames } = await api.rewind(code, token, from);
        if (this.#wanted === undefined) break;
        this.#pages.set(from, { frames, seq, arrivedAt: performance.now() });
        this.#seq = seq;
        this.extent.value = { last: total - 1, rounds };
      }
    } catch (error) {
      // A hiccup does not take away a position that is on the screen.
      const shown = this.frameAt(this.#wanted ?? 0) !== undefined;
      if (!(shown && error instanceof ApiError && error.passing)) this.error.value = error;
    }
    this.#fetching = false;
    this.#follow();
  }

  #lacking(): number | undefined {
    if (this.#wanted === undefined) return undefined;
    const last = this.extent.peek()?.last ?? 0;
    const at = Math.min(this.#wanted, last);
    if (!this.frameAt(at) || (this.behind && (this.#followDue || at === last))) return pageOf(at);
    return [at, Math.max(0, at - MARGIN), Math.min(at + MARGIN, last)]
      .map(pageOf)
      .find((from) => this.#isStale(this.#pages.get(from)));
  }

  /** A page gains frames as the match goes on, and open hands when its round ends. */
  #isStale(page: Page | undefined): boolean {
    return !page || (page.seq !== this.#client.seq && performance.now() - page.arrivedAt > FRESH_MS);
  }
}

function pageOf(index: number): number {
  return index - (index % REWIND_PAGE);
}
