import { belongs, refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { aheadOfBackground, backgroundTurn } from "../background.ts";
import type { Services } from "../services.ts";
import { Conflict, DamagedPage } from "../store/store.ts";
import { BotSeats } from "./clock/bot-seats.ts";
import { Presence } from "./clock/presence.ts";
import { type ScheduledTable, Scheduler } from "./clock/scheduler.ts";
import { TableClock } from "./clock/table-clock.ts";
import { slowTimeNow } from "./clock/wall-clock.ts";
import { GatheredReactions } from "./intents/gathered-reactions.ts";
import { IntentIds, type SavedIds } from "./intents/intent-ids.ts";
import type { LiveTable } from "./intents/live-table.ts";
import { Quotas, type Usage } from "./intents/quotas.ts";
import { SeatRequests } from "./lobby/seat-requests.ts";
import { CHECKPOINT_EVERY, loadCheckpoint, type Saved, saveCheckpoint } from "./log/checkpoint.ts";
import {
  type Change,
  type Entry,
  encodeEntry,
  encodeForStore,
  type Lobby,
  packOf,
  type Stamp,
} from "./log/entry.ts";
import { encodeSummary } from "./log/match-summary.ts";
import { type AppliedEntry, replayInSlices } from "./log/replay-log.ts";
import { apply, type TableState } from "./log/state.ts";
import { Queue } from "./queue.ts";
import { History, type SavedHistory } from "./views/history.ts";
import { slowRowOf } from "./views/summary.ts";

const MAX_QUEUE = 2000;
const WAKE_STEPS = 100;

/** What a log adds up to besides the state. Bots are left out, and so forget what came before a checkpoint. */
interface Remembered {
  readonly history: SavedHistory;
  readonly intentIds: SavedIds;
  readonly usage: Usage;
}

export interface TableListener {
  /** The table or its presence changed. `entry` is the cause, if it was logged. */
  publish(entry?: Entry): void;
  /** The same, for a change that concerns only spectators. */
  publishAside(entry?: Entry): void;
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
  readonly reactions = new GatheredReactions(this);
  readonly history = new History();
  readonly bots = new BotSeats();
  state!: TableState;
  suspended = false;
  lastWriteFailed = false;

  readonly #scheduler = new Scheduler(this);
  readonly #queue = new Queue(MAX_QUEUE, (error) => this.#suspend(error));
  #listener: TableListener | undefined;
  #checkpointDue = 0;

  /** Rebuilds a table from its log, or from its last checkpoint on. Throws `DamagedLog`. */
  static async revive(code: string, services: Services): Promise<Table | undefined> {
    const { store } = services;
    const table = new Table(services);
    let log = await store.load(code, undefined, CHECKPOINT_EVERY);
    if (!log) return undefined;
    const { clock } = log;
    const saved = log.rows.length === CHECKPOINT_EVERY && (await loadCheckpoint<Remembered>(store, code));
    if (saved) {
      table.#restore(saved);
      log = await store.load(code, saved.state.seq, CHECKPOINT_EVERY);
    }
    while (log) {
      await replayInSlices(store, log, table.state, (applied) => table.#adopt(applied));
      log =
        log.rows.length < CHECKPOINT_EVERY
          ? undefined
          : await store.load(code, table.state.seq, CHECKPOINT_EVERY);
    }
    const { state } = table;
    table.clock.set(state.lobby.settings.slow ? slowTimeNow(state) : Math.max(clock, state.at));
    table.#runClock();
    return table;
  }

  private constructor(services: Services) {
    this.services = services;
    this.quotas = new Quotas(services.settings);
  }

  listen(listener: TableListener): void {
    this.#listener = listener;
  }

  arrive(member: string): void {
    this.presence.arrive(member);
    this.#runClock();
    this.publish(undefined, !belongs(member, this.state.lobby));
  }

  depart(member: string): void {
    this.presence.depart(member);
    this.#runClock();
    this.publish(undefined, !belongs(member, this.state.lobby));
  }

  standIn(member: string): void {
    this.presence.standIn(member);
    this.publish();
  }

  publish(entry?: Entry, aside = false): void {
    if (aside) this.#listener?.publishAside(entry);
    else this.#listener?.publish(entry);
    this.#scheduler.reschedule();
  }

  enqueue<Answer>(job: () => Answer | Promise<Answer>, forSpectator = false): Promise<Answer | Refusal> {
    return this.#queue.run(job, forSpectator);
  }

  async commit(change: Change, sender?: Omit<Stamp, "at">): Promise<number | Refusal> {
    if (this.suspended) return refusal("table-suspended");
    const slow =
      this.state.lobby.settings.slow || (change.type === "arrange" && change.set?.settings?.slow === true);
    const entry: Entry = { at: this.clock.now(), ...(slow && { wall: Date.now() }), ...sender, ...change };
    const state = apply(this.state, entry);
    if (isRefusal(state)) return state;
    const { code, seq, play, lobby } = state;
    const summary = play?.match === this.state.play?.match ? undefined : encodeSummary(state);
    const finishes = summary && lobby.replayId;
    const starts = entry.type === "start";
    const { store, log, metrics, settings } = this.services;
    const slowRow = slow ? slowRowOf(state, settings) : undefined;
    const began = performance.now();
    let data: string;
    try {
      data = packOf(entry) ? await encodeForStore(store, code, entry) : encodeEntry(entry);
      const stored = store.append({
        code,
        seq,
        data,
        opens: entry.type === "open",
        starts,
        finishes,
        summary,
        slow: slowRow,
      });
      if (entry.type === "move") aheadOfBackground(stored);
      await stored;
    } catch (err) {
      // A failed write may have landed all the same. Then the next one conflicts, and the table is reloaded.
      if (err instanceof Conflict) return this.#evict();
      log.error({ table: code, err }, "could not store an entry");
      if (err instanceof DamagedPage) return this.#suspend(err);
      // The store's trouble must not cost a player their turn. A slow table's deadline outlasts its room, so it moves only by an entry.
      this.lastWriteFailed = true;
      if (!this.state.lobby.settings.slow) this.state = { ...this.state, clockSetAt: this.clock.now() };
      this.publish();
      return refusal("store-unavailable");
    }
    this.lastWriteFailed = false;
    metrics?.commitSeconds.observe((performance.now() - began) / 1000);
    if (entry.type === "move") metrics?.moves.inc();
    if (starts || finishes)
      log.info({ table: code, game: lobby.game }, finishes ? "match finished" : "match started");
    this.#adopt({ entry, data, state });
    this.#runClock();
    // With nobody connected nothing else marks the table as used, by which its listing is known to be out of date.
    if (!slow && this.presence.count === 0) this.#saveClock();
    // Those who were away during a pause have the usual time to come back.
    if (entry.type === "resume")
      for (const { member } of lobby.seats) if (member) this.presence.expect(member);
    this.publish(entry, isAside(entry, lobby));
    return seq;
  }

  /** Does all that a slow table has come due for. What is left after `WAKE_STEPS` is due at its next waking. */
  async wake(): Promise<void> {
    for (let steps = 0; steps < WAKE_STEPS && (await this.#scheduler.step()); steps++) await backgroundTurn();
  }

  /** Refuses new work and resolves when the write under way, if any, is done. */
  async close(): Promise<void> {
    this.#scheduler.stop();
    await this.#queue.close();
  }

  #restore({ state, rest }: Saved<Remembered>): void {
    this.state = state;
    this.history.restore(rest.history);
    this.intentIds.restore(rest.intentIds);
    this.quotas.usage = rest.usage;
    this.#checkpointDue = state.seq + CHECKPOINT_EVERY;
  }

  #adopt(applied: AppliedEntry): void {
    this.#remember(applied);
    const { state, history, intentIds, quotas, services } = this;
    const due = state.seq === this.#checkpointDue;
    if (due || applied.entry.type === "open") this.#checkpointDue = state.seq + CHECKPOINT_EVERY;
    if (!due) return;
    const rest: Remembered = {
      history: history.save(),
      intentIds: intentIds.save(state.seq),
      usage: quotas.usage,
    };
    backgroundTurn()
      .then(() => saveCheckpoint(services.store, { state, rest }))
      .catch((err) => services.log.warn({ table: state.code, err }, "could not store a checkpoint"));
  }

  #remember(applied: AppliedEntry): void {
    const { entry, state } = applied;
    const stepped = state.play?.match !== this.state?.play?.match;
    this.state = state;
    this.intentIds.note(applied);
    this.quotas.note(applied);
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

  /** Table time runs while the match is not paused, and at a live table only while someone is connected. */
  #runClock(): void {
    const { slow } = this.state.lobby.settings;
    if (this.clock.run((slow || this.presence.count > 0) && !this.state.pause, slow) && !slow)
      this.#saveClock();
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

/** Whether an entry is only a spectator's coming, going or chat. */
function isAside(entry: Entry, lobby: Lobby): boolean {
  if (entry.type === "chat") return entry.line.channel === "spectators";
  if (entry.type !== "arrange" || entry.set || entry.displace) return false;
  return ![entry.admit?.id, entry.dismiss].some((member) => member && belongs(member, lobby));
}

/** Where an error was thrown, without its message, which may name a card. */
function framesOf(error: unknown): string[] {
  const lines = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  return lines.filter((line) => line.startsWith("    at ")).map((line) => line.trim());
}
