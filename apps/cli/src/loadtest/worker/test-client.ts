import type { Bot } from "@matchtable/bots";
import { type Api, type Link, TableClient } from "@matchtable/client";
import type { Admission, GameEvent } from "@matchtable/protocol";
import type { GameTypes, SeatView } from "@matchtable/rules";
import type { Meter } from "./meter.ts";

/** One client of the load test: a player with a bot to choose its moves, or a spectator. */
export class TestClient {
  readonly client: TableClient;
  bot: Bot | undefined;
  /** What its bot threw while it watched. */
  failure: unknown;
  /** When it was last dropped on purpose. */
  droppedAt = Number.NEGATIVE_INFINITY;
  /** Dropped on purpose and not yet back, so nobody should wait for it. */
  away = false;

  readonly #meter: Meter;
  #link: Link = "open";

  static async connect(api: Api, admit: () => Promise<Admission>, meter: Meter): Promise<TestClient> {
    const began = performance.now();
    const client = await TableClient.connect(api, await admit(), { forgetful: true });
    meter.tally.joins.push(meter.answered(began));
    return new TestClient(client, meter);
  }

  private constructor(client: TableClient, meter: Meter) {
    this.client = client;
    this.#meter = meter;
    meter.clients++;
    client.subscribe((events) => {
      if (client.link !== this.#link) this.#linkChanged(client.link);
      if (events.length > 0) this.#show(events);
    });
  }

  choose(): GameTypes["move"] {
    if (this.failure) throw this.failure;
    return (this.bot as Bot).choose(this.client.view as SeatView<GameTypes>);
  }

  /** Whether it is connected and has the table's entries up to `seq`. */
  has(seq: number): boolean {
    return !this.away && this.client.link === "open" && this.client.seq >= seq;
  }

  drop(): void {
    if (this.away || this.#link !== "open") return;
    this.away = true;
    this.droppedAt = performance.now();
    this.client.drop();
  }

  #linkChanged(link: Link): void {
    const [{ client }, meter] = [this, this.#meter];
    if (this.#link === "open") meter.clients--;
    this.#link = link;
    if (link === "reconnecting" && !this.away) meter.error("connection-lost");
    if (client.ending && client.ending.code !== "closed") meter.error(client.ending.code);
    if (link !== "open") return;
    meter.clients++;
    if (this.away) meter.tally.rejoins.push(meter.answered(this.droppedAt));
    this.away = false;
    this.#show([]);
  }

  #show(events: readonly GameEvent[]): void {
    if (!this.bot?.see || this.failure) return;
    const { seatView } = this.client;
    try {
      if (seatView) this.bot.see(seatView, events);
    } catch (error) {
      this.failure = error;
    }
  }
}
