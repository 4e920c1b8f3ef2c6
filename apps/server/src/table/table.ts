import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import type { Services } from "../services.ts";
import { Conflict, type StoredLog } from "../store/store.ts";
import { Attendance } from "./attendance.ts";
import { BotSeats, viewFrom } from "./bot-seats.ts";
import { type Duty, nextDuty } from "./duties.ts";
import { type Change, type Entry, encodeEntry, type Stamp } from "./entry.ts";
import { History } from "./history.ts";
import { type Moment, momentsOf, SUSPENDED } from "./log.ts";
import { Quotas } from "./quotas.ts";
import { Receipts } from "./receipts.ts";
import { apply, type Play, type TableState } from "./state.ts";

const MAX_QUEUE = 2000;
const STORE_RETRY_MS = 1000;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const STORE_FAILED = refuse(
  "store-unavailable",
  "The server could not save that, so it was not done. Nothing is lost; try again in a moment.",
);
export const MOVED = refuse("table-moved", "The table is being reopened. Join it again.");
const BUSY = refuse("table-busy", `This table already has ${MAX_QUEUE} requests waiting.`);

export interface Audience {
  /** The table or its attendance changed. `entry` is the cause, if it was logged. */
  publish(entry?: Entry): void;
  /** The store holds entries that this copy lacks, so it must be closed and loaded again. */
  evict(): void;
}

/** A live table: one queue in which every change is applied, then stored, and only then published. */
export class Table {
  readonly services: Services;
  readonly attendance: Attendance;
  readonly quotas: Quotas;
  readonly receipts = new Receipts();
  readonly history = new History();
  state!: TableState;
  suspended = false;

  readonly #bots = new BotSeats();
  #audience: Audience | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #timer: NodeJS.Timeout | undefined;
  #restUntil = 0;
  #closed = false;

  /** Throws `DamagedLog`. */
  constructor(log: StoredLog, services: Services) {
    this.services = services;
    this.quotas = new Quotas(services.settings);
    this.attendance = new Attendance(0);
    for (const moment of momentsOf(log)) this.#absorb(moment);
    this.attendance = new Attendance(Math.max(log.clock, this.state.at));
  }

  showTo(audience: Audience): void {
    this.#audience = audience;
  }

  arrive(member: string): void {
    this.attendance.arrive(member);
    if (this.attendance.count === 1) this.#saveClock();
    this.#changed();
  }

  depart(member: string): void {
    this.attendance.depart(member);
    if (this.attendance.count === 0) this.#saveClock();
    this.#changed();
  }

  /** Runs `job` when all before it are done. An exception is a bug, and suspends this table alone. */
  enqueue<Answer>(job: () => Answer | Promise<Answer>): Promise<Answer | Refusal> {
    if (this.#queued >= MAX_QUEUE) return Promise.resolve(BUSY);
    this.#queued++;
    const answer = this.#tail.then(async () => {
      try {
        return this.#closed ? MOVED : await job();
      } catch (error) {
        return this.#suspend(error);
      } finally {
        this.#queued--;
      }
    });
    this.#tail = answer;
    return answer;
  }

  /** Only from inside a job. Resolves to the new entry's seq. */
  async commit(change: Change, sender?: Omit<Stamp, "at">): Promise<number | Refusal> {
    if (this.suspended) return SUSPENDED;
    const entry: Entry = { at: this.attendance.now(), ...sender, ...change };
    const state = apply(this.state, entry);
    if (isRefusal(state)) return state;
    const { code, seq, play } = state;
    const finishes = play?.status.over && play !== this.state.play ? state.lobby.replayId : undefined;
    const { store, log, metrics } = this.services;
    const began = performance.now();
    const data = encodeEntry(entry);
    try {
      await store.append({
        code,
        seq,
        data,
        opens: entry.type === "open",
        starts: entry.type === "start",
        finishes,
      });
    } catch (err) {
      // A failed write may have landed all the same. Then the next one conflicts, and the table is reloaded.
      if (err instanceof Conflict) return this.#evict();
      log.error({ table: code, err }, "could not store an entry");
      // The store's trouble must not cost a player their turn.
      this.state = { ...this.state, clockSetAt: this.attendance.now() };
      this.#changed();
      return STORE_FAILED;
    }
    metrics?.commitSeconds.observe((performance.now() - began) / 1000);
    if (entry.type === "move") metrics?.moves.inc();
    if (entry.type === "start" || finishes) {
      log.info({ table: code, game: state.lobby.game }, finishes ? "match finished" : "match started");
    }
    this.#absorb({ entry, data, state });
    this.#changed(entry);
    return seq;
  }

  /** Refuses new work and resolves when the write in hand, if any, is done. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#tail;
  }

  #absorb(moment: Moment): void {
    const { entry, state } = moment;
    const stepped = state.play !== this.state?.play;
    this.state = state;
    this.receipts.note(moment);
    this.quotas.note(entry, moment.data.length);
    if (entry.type === "arrange" && entry.dismiss) this.attendance.forget(entry.dismiss);
    if (!stepped) return;
    if (!state.play) {
      this.history.clear();
      this.#bots.clear();
      return;
    }
    this.history.note(state.play);
    try {
      this.#bots.note(state.play, state.lobby, this.attendance);
    } catch (err) {
      this.#bots.clear();
      this.services.log.error({ table: state.code, stack: framesOf(err) }, "a bot failed");
    }
  }

  #changed(entry?: Entry): void {
    this.#audience?.publish(entry);
    this.#schedule();
  }

  #duty(): Duty | undefined {
    return this.#closed || this.suspended
      ? undefined
      : nextDuty(this.state, this.attendance, this.services.settings);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const duty = this.#duty();
    if (!duty) return;
    const wait = Math.min(Math.max(duty.at, this.#restUntil) - this.attendance.now(), LONGEST_TIMEOUT_MS);
    this.#timer = setTimeout(() => void this.enqueue(() => this.#attend()), Math.max(0, wait));
  }

  async #attend(): Promise<void> {
    const duty = this.#duty();
    if (duty && duty.at <= this.attendance.now()) {
      const outcome = await this.#perform(duty);
      if (outcome === STORE_FAILED) this.#restUntil = this.attendance.now() + STORE_RETRY_MS;
      else if (isRefusal(outcome) && outcome !== MOVED)
        throw new Error(`The table's own ${duty.kind} was refused.`);
    }
    this.#schedule();
  }

  async #perform(duty: Duty): Promise<number | Refusal | undefined> {
    const play = this.state.play as Play;
    switch (duty.kind) {
      case "timer":
        return this.commit({ type: "timer" });
      case "pass-host":
        return this.commit({ type: "arrange", set: { host: duty.member } });
      case "stand-in":
        this.attendance.standIn(duty.member);
        this.#changed();
        return undefined;
      case "bot":
        return this.commit({
          type: "move",
          seat: duty.seat,
          move: this.#bots.choose(duty.seat, play, this.state.lobby),
        });
      case "fallback":
        return this.commit({
          type: "move",
          seat: duty.seat,
          move: play.match.game.fallback(viewFrom(duty.seat, play)),
        });
    }
  }

  /** Without this, a reload would wind table time back to the last entry and buy another look at a timed card. */
  #saveClock(): void {
    const { store, log } = this.services;
    const { code } = this.state;
    store
      .touch(code, this.attendance.now())
      .catch((err) => log.warn({ table: code, err }, "could not store a clock"));
  }

  #evict(): Refusal {
    this.#closed = true;
    this.services.log.warn({ table: this.state.code }, "the store is ahead of this room");
    this.#audience?.evict();
    return MOVED;
  }

  #suspend(error: unknown): Refusal {
    const { code, seq } = this.state;
    this.services.log.error({ table: code, seq, stack: framesOf(error) }, "table suspended");
    this.suspended = true;
    try {
      this.#changed();
    } catch {
      // The fault is in publishing itself, so the room's copy cannot be trusted.
      this.#evict();
    }
    return SUSPENDED;
  }
}

/** Where an error was thrown, without its message, which may name a card. */
function framesOf(error: unknown): string[] {
  const lines = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  return lines.filter((line) => line.startsWith("    at ")).map((line) => line.trim());
}
