import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { forEachInSlices } from "../background.ts";
import type { Services } from "../services.ts";
import { Conflict, DamagedLog, type StoredLog } from "../store/store.ts";
import { TableClock } from "../table/clock/table-clock.ts";
import { packsNamedIn } from "../table/log/replay-log.ts";
import { lengthOf, type Pairs } from "../table/log/stored-packs.ts";
import { Queue } from "../table/queue.ts";
import { decodePartyEntry, encodePartyEntry, type PartyChange, type PartyEntry, packIn } from "./entry.ts";
import { RoundTables, type TableAccess } from "./round-tables.ts";
import { apply, opened, type PartyState, roundInPlay } from "./state.ts";

const MAX_QUEUE = 5000;

interface AppliedEntry {
  readonly entry: PartyEntry;
  /** The entry as stored. */
  readonly data: string;
  readonly state: PartyState;
}

/** Applies each entry of a party's stored log. Throws `DamagedLog`. */
export function* replayParty(
  { code, rows }: StoredLog,
  packs?: ReadonlyMap<number, Pairs | undefined>,
): Generator<AppliedEntry> {
  let state: PartyState | undefined;
  for (const { seq, data } of rows) {
    let entry: PartyEntry;
    try {
      entry = decodePartyEntry(data, packs?.get(seq));
      state = state ? apply(state, entry) : entry.type === "party" ? opened(code, entry) : undefined;
    } catch {
      throw new DamagedLog(code, seq);
    }
    if (state?.seq !== seq) throw new DamagedLog(code, seq);
    yield { entry, data, state };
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
  /** With the packs that it names. */
  logLength = 0;

  readonly #clock = new TableClock();
  readonly #queue = new Queue(MAX_QUEUE, (err) => {
    this.services.log.error({ party: this.state.code, err }, "a party's request failed");
    return refusal("server-error");
  });
  #listener: PartyListener | undefined;
  #limitTimer: NodeJS.Timeout | undefined;

  /** Throws `DamagedLog`. */
  static async load(log: StoredLog, services: Services, access: TableAccess): Promise<Party> {
    const party = new Party(services, access);
    const packs = await packsNamedIn(services.store, log);
    await forEachInSlices(replayParty(log, packs), (applied) => party.#adopt(applied));
    party.#clock.set(Math.max(log.clock, party.state.at));
    return party;
  }

  private constructor(services: Services, access: TableAccess) {
    this.services = services;
    this.access = access;
    this.tables = new RoundTables(this, access, services.newSeed);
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
    return this.#queue.run(job);
  }

  /** Only from inside a job. */
  async commit(change: PartyChange, intent?: string): Promise<Refusal | undefined> {
    const { store, log } = this.services;
    const entry = { at: this.now(), intent, ...change };
    const state = apply(this.state, entry);
    const { code, seq } = state;
    let data: string;
    try {
      data = await encodePartyEntry(store, code, entry);
      await store.append({ code, seq, data, starts: change.type === "seat" });
    } catch (err) {
      if (!(err instanceof Conflict)) {
        log.error({ party: code, err }, "could not store an entry");
        return refusal("store-unavailable");
      }
      void this.#queue.close();
      this.#listener?.evict();
      return refusal("table-moved");
    }
    this.#adopt({ entry, data, state });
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
    clearTimeout(this.#limitTimer);
    await this.#queue.close();
    this.#saveClock();
  }

  #adopt({ entry, data, state }: AppliedEntry): void {
    this.state = state;
    this.logLength += data.length + lengthOf(packIn(entry)?.pairs ?? []);
    if (entry.intent) this.intents.add(entry.intent);
  }

  #runClock(): void {
    const round = roundInPlay(this.state);
    const running = round !== undefined && !round.paused;
    this.#clock.run(running);
    clearTimeout(this.#limitTimer);
    if (this.#queue.closed || !running || round.ending || round.endsAt === undefined) return;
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
