import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Services } from "../services.ts";
import { Conflict, DamagedLog, type StoredLog } from "../store/store.ts";
import { TableClock } from "../table/clock/table-clock.ts";
import { decodePartyEntry, encodePartyEntry, type PartyChange, type PartyEntry } from "./entry.ts";
import { RoundTables, type TableAccess } from "./round-tables.ts";
import { apply, opened, type PartyState, roundInPlay } from "./state.ts";

const MAX_QUEUE = 5000;

/** Applies each entry of a party's stored log. Throws `DamagedLog`. */
export function* replayParty({ code, rows }: StoredLog): Generator<{ entry: PartyEntry; state: PartyState }> {
  let state: PartyState | undefined;
  for (const { seq, data } of rows) {
    let entry: PartyEntry;
    try {
      entry = decodePartyEntry(data);
      state = state ? apply(state, entry) : entry.type === "party" ? opened(code, entry) : undefined;
    } catch {
      throw new DamagedLog(code, seq);
    }
    if (state?.seq !== seq) throw new DamagedLog(code, seq);
    yield { entry, state };
  }
}

export interface PartyListener {
  changed(): void;
  /** The store holds entries that this copy lacks, so it must be closed and loaded again. */
  evict(): void;
}

/** A live party: one queue in which every change is stored, and only then adopted and told. */
export class Party {
  readonly services: Services;
  readonly access: TableAccess;
  readonly tables: RoundTables;
  readonly intents = new Set<string>();
  state!: PartyState;
  logLength = 0;

  readonly #clock = new TableClock();
  #listener: PartyListener | undefined;
  #limitTimer: NodeJS.Timeout | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #closed = false;

  /** Throws `DamagedLog`. */
  constructor(log: StoredLog, services: Services, access: TableAccess) {
    this.services = services;
    this.access = access;
    this.tables = new RoundTables(this, access, services.newSeed);
    for (const { entry, state } of replayParty(log)) {
      this.state = state;
      if (entry.intent) this.intents.add(entry.intent);
    }
    for (const { data } of log.rows) this.logLength += data.length;
    this.#clock.set(Math.max(log.clock, this.state.at));
  }

  start(listener: PartyListener): Promise<void> {
    this.#listener = listener;
    this.#runClock();
    return this.tables.sync();
  }

  /** Party time runs while a round is in play and not paused, so an outage costs a round none of its limit. */
  now(): number {
    return this.#clock.now();
  }

  changed(): void {
    this.#listener?.changed();
  }

  /** Call it every few seconds. It saves the time, and tries again whatever has failed. */
  tick(): void {
    if (roundInPlay(this.state)) this.#saveClock();
    this.#runClock();
    void this.tables.sync();
    this.changed();
  }

  enqueue<Answer>(job: () => Answer | Promise<Answer>): Promise<Answer | Refusal> {
    if (this.#queued >= MAX_QUEUE) return Promise.resolve(refusal("table-busy", { limit: MAX_QUEUE }));
    this.#queued++;
    const answer = this.#tail
      .then(async () => (this.#closed ? refusal("table-moved") : await job()))
      .catch((err) => {
        this.services.log.error({ party: this.state.code, err }, "a party's request failed");
        return refusal("server-error");
      })
      .finally(() => this.#queued--);
    this.#tail = answer;
    return answer;
  }

  /** Only from inside a job. */
  async commit(change: PartyChange, intent?: string): Promise<Refusal | undefined> {
    const { store, log } = this.services;
    const entry = { at: this.now(), intent, ...change };
    const state = apply(this.state, entry);
    const { code, seq } = state;
    const data = encodePartyEntry(entry);
    try {
      await store.append({ code, seq, data, starts: change.type === "seat" });
    } catch (err) {
      if (!(err instanceof Conflict)) {
        log.error({ party: code, err }, "could not store an entry");
        return refusal("store-unavailable");
      }
      this.#closed = true;
      this.#listener?.evict();
      return refusal("table-moved");
    }
    this.state = state;
    this.logLength += data.length;
    if (intent) this.intents.add(intent);
    if (change.type === "seat") this.tables.forget();
    if (change.type === "dealt" || change.type === "score")
      log.info(
        { party: code, round: state.rounds.length },
        change.type === "dealt" ? "round started" : "round ended",
      );
    this.#runClock();
    this.changed();
    return undefined;
  }

  async advance(round: number, change: PartyChange): Promise<boolean> {
    const refused = await this.enqueue(async () => this.state.rounds.length !== round || this.commit(change));
    return !refused;
  }

  /** Refuses new work and resolves when the write under way, if any, is done. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#limitTimer);
    await this.#tail;
    this.#saveClock();
  }

  #runClock(): void {
    const round = roundInPlay(this.state);
    const running = round !== undefined && !round.paused;
    this.#clock.run(running);
    clearTimeout(this.#limitTimer);
    if (this.#closed || !running || round.ending || round.endsAt === undefined) return;
    this.#limitTimer = setTimeout(() => void this.#endAtLimit(), Math.max(0, round.endsAt - this.now()));
  }

  async #endAtLimit(): Promise<void> {
    await this.enqueue(async () => {
      const round = roundInPlay(this.state);
      const isDue = round?.endsAt !== undefined && !round.ending && round.endsAt <= this.now();
      return isDue ? this.commit({ type: "end" }) : this.#runClock();
    });
    await this.tables.sync();
  }

  #saveClock(): void {
    const { store, log } = this.services;
    const { code } = this.state;
    store.touch(code, this.now()).catch((err) => log.warn({ party: code, err }, "could not store a clock"));
  }
}
