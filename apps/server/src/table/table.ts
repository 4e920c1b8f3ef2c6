import { refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { Services } from "../services.ts";
import { Conflict, type StoredLog } from "../store/store.ts";
import { BotSeats } from "./clock/bot-seats.ts";
import { Presence } from "./clock/presence.ts";
import { type ScheduledTable, Scheduler } from "./clock/scheduler.ts";
import { TableClock } from "./clock/table-clock.ts";
import { IntentIds } from "./intents/intent-ids.ts";
import type { LiveTable } from "./intents/live-table.ts";
import { Quotas } from "./intents/quotas.ts";
import { SeatRequests } from "./lobby/seat-requests.ts";
import { type Change, type Entry, encodeEntry, type Stamp } from "./log/entry.ts";
import { encodeSummary } from "./log/match-summary.ts";
import { type AppliedEntry, replayLog } from "./log/replay-log.ts";
import { apply, type TableState } from "./log/state.ts";
import { History } from "./views/history.ts";

const MAX_QUEUE = 2000;

export interface TableListener {
  /** The table or its presence changed. `entry` is the cause, if it was logged. */
  publish(entry?: Entry): void;
  /** The store holds entries that this copy lacks, so it must be closed and loaded again. */
  evict(): void;
}

/** A live table: one queue in which every change is applied, then stored, and only then published. */
export class Table implements LiveTable, ScheduledTable {
  readonly services: Services;
  readonly quotas: Quotas;
  readonly clock = new TableClock();
  readonly presence = new Presence();
  readonly seatRequests = new SeatRequests();
  readonly intentIds = new IntentIds();
  readonly history = new History();
  readonly bots = new BotSeats();
  state!: TableState;
  suspended = false;

  readonly #scheduler = new Scheduler(this);
  #listener: TableListener | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #closed = false;

  /** Throws `DamagedLog`. */
  constructor(log: StoredLog, services: Services) {
    this.services = services;
    this.quotas = new Quotas(services.settings);
    for (const applied of replayLog(log)) this.#adopt(applied);
    this.clock.set(Math.max(log.clock, this.state.at));
  }

  listen(listener: TableListener): void {
    this.#listener = listener;
  }

  arrive(member: string): void {
    this.presence.arrive(member);
    this.#runClock();
    this.publish();
  }

  depart(member: string): void {
    this.presence.depart(member);
    this.#runClock();
    this.publish();
  }

  standIn(member: string): void {
    this.presence.standIn(member);
    this.publish();
  }

  publish(entry?: Entry): void {
    this.#listener?.publish(entry);
    this.#scheduler.reschedule();
  }

  enqueue<Answer>(job: () => Answer | Promise<Answer>): Promise<Answer | Refusal> {
    if (this.#queued >= MAX_QUEUE) return Promise.resolve(refusal("table-busy", { limit: MAX_QUEUE }));
    this.#queued++;
    const answer = this.#tail.then(async () => {
      try {
        return this.#closed ? refusal("table-moved") : await job();
      } catch (error) {
        return this.#suspend(error);
      } finally {
        this.#queued--;
      }
    });
    this.#tail = answer;
    return answer;
  }

  async commit(change: Change, sender?: Omit<Stamp, "at">): Promise<number | Refusal> {
    if (this.suspended) return refusal("table-suspended");
    const entry: Entry = { at: this.clock.now(), ...sender, ...change };
    const state = apply(this.state, entry);
    if (isRefusal(state)) return state;
    const { code, seq, play, lobby } = state;
    const summary = play?.match === this.state.play?.match ? undefined : encodeSummary(state);
    const finishes = summary && lobby.replayId;
    const starts = entry.type === "start";
    const { store, log, metrics } = this.services;
    const began = performance.now();
    const data = encodeEntry(entry);
    try {
      await store.append({ code, seq, data, opens: entry.type === "open", starts, finishes, summary });
    } catch (err) {
      // A failed write may have landed all the same. Then the next one conflicts, and the table is reloaded.
      if (err instanceof Conflict) return this.#evict();
      log.error({ table: code, err }, "could not store an entry");
      // The store's trouble must not cost a player their turn.
      this.state = { ...this.state, clockSetAt: this.clock.now() };
      this.publish();
      return refusal("store-unavailable");
    }
    metrics?.commitSeconds.observe((performance.now() - began) / 1000);
    if (entry.type === "move") metrics?.moves.inc();
    if (starts || finishes)
      log.info({ table: code, game: lobby.game }, finishes ? "match finished" : "match started");
    this.#adopt({ entry, data, state });
    this.#runClock();
    // Those who were away during a pause have the usual time to come back.
    if (entry.type === "resume")
      for (const { member } of lobby.seats) if (member) this.presence.expect(member);
    this.publish(entry);
    return seq;
  }

  /** Refuses new work and resolves when the write under way, if any, is done. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#scheduler.stop();
    await this.#tail;
  }

  #adopt(applied: AppliedEntry): void {
    const { entry, state } = applied;
    const stepped = state.play?.match !== this.state?.play?.match;
    this.state = state;
    this.intentIds.note(applied);
    this.quotas.note(entry, applied.data.length);
    if (entry.type === "arrange" && entry.dismiss) this.presence.forget(entry.dismiss);
    if (!stepped) return;
    if (!state.play) {
      this.history.clear();
      this.bots.clear();
      return;
    }
    this.history.note(state.play);
    try {
      this.bots.note(state.play, state.lobby, this.presence);
    } catch (err) {
      this.bots.clear();
      this.services.log.error({ table: state.code, stack: framesOf(err) }, "a bot failed");
    }
  }

  /** Table time runs while someone is connected and the match is not paused. */
  #runClock(): void {
    if (this.clock.run(this.presence.count > 0 && !this.state.pause)) this.#saveClock();
  }

  /** Without this, a reload would wind table time back to the last entry and buy another look at a timed card. */
  #saveClock(): void {
    const { store, log } = this.services;
    const { code } = this.state;
    store
      .touch(code, this.clock.now())
      .catch((err) => log.warn({ table: code, err }, "could not store a clock"));
  }

  #evict(): Refusal {
    void this.close();
    this.services.log.warn({ table: this.state.code }, "the store is ahead of this room");
    this.#listener?.evict();
    return refusal("table-moved");
  }

  #suspend(error: unknown): Refusal {
    const { code, seq } = this.state;
    this.services.log.error({ table: code, seq, stack: framesOf(error) }, "table suspended");
    this.suspended = true;
    this.#scheduler.stop();
    try {
      this.publish();
    } catch {
      // The fault is in publishing itself, so the room's copy cannot be trusted.
      this.#evict();
    }
    return refusal("table-suspended");
  }
}

/** Where an error was thrown, without its message, which may name a card. */
function framesOf(error: unknown): string[] {
  const lines = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  return lines.filter((line) => line.startsWith("    at ")).map((line) => line.trim());
}
