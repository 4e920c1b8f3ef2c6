import { isRefusal, type Refusal } from "@matchtable/rules";
import { newCode } from "../secrets.ts";
import type { Entry } from "../table/log/entry.ts";
import type { PartyChange, SeatedTable } from "./entry.ts";
import type { PartyState, Round } from "./state.ts";
import { firstEntryOf, type Orders, ordersFor } from "./table-orders.ts";
import type { TableReport } from "./table-requests.ts";

/** This many tables are made or asked at once, so that a large round leaves the store time for moves. */
const BATCH = 100;
/** A table that has people and says nothing for this long is asked, since its process may have died. */
const SILENT_MS = 15_000;

/** How a party reaches tables, on whichever process has them. */
export interface TableAccess {
  /** Why no table can be made just now, if none can. */
  trouble(): Refusal | undefined;
  /** Does nothing if the code is taken. */
  create(code: string, entry: Entry): Promise<Refusal | undefined>;
  follow(code: string, orders: Orders): Promise<TableReport | Refusal>;
}

/** The latest word from a table. Times are party time. */
export interface Heard {
  /** Absent for a table that has been erased or suspended. */
  readonly report: TableReport | undefined;
  readonly at: number;
  readonly turnAt: number;
}

interface Owner {
  readonly state: PartyState;
  now(): number;
  /** Commits a change, unless the party has gone on to another round. Says whether it did. */
  advance(round: number, change: PartyChange): Promise<boolean>;
  changed(): void;
}

/**
 * Brings the latest round's tables into line with the party's log, and moves the round on as they answer. It keeps
 * nothing that matters: after a restart it gives every order again, and a table that already meets one ignores it.
 */
export class RoundTables {
  readonly heard = new Map<string, Heard>();
  readonly #party: Owner;
  readonly #tables: TableAccess;
  readonly #newSeed: () => string;
  /** By code, the orders that a table is known to meet. */
  readonly #obeyed = new Map<string, string>();
  #running: Promise<void> = Promise.resolve();
  #waiting: Promise<void> | undefined;

  constructor(party: Owner, tables: TableAccess, newSeed: () => string) {
    this.#party = party;
    this.#tables = tables;
    this.#newSeed = newSeed;
  }

  get anyoneAtTable(): boolean {
    return [...this.heard.values()].some(({ report }) => report && !report.outcome && hasPeople(report));
  }

  forget(): void {
    this.heard.clear();
    this.#obeyed.clear();
  }

  hear(code: string, report: TableReport | undefined): void {
    const before = this.heard.get(code);
    if (before?.report && (report ? report.seq < before.report.seq : before.report.outcome)) return;
    const at = this.#party.now();
    const sameTurn = before && before.report?.turn === report?.turn && !report?.paused;
    this.heard.set(code, { report, at, turnAt: sameTurn ? before.turnAt : at });
    this.#party.changed();
  }

  get allFinished(): boolean {
    return [...this.heard.values()].every(({ report }) => !report || report.outcome);
  }

  /** Resolves after a whole pass that began after this call. What fails is left for the next. */
  sync(): Promise<void> {
    this.#waiting ??= this.#running.then(() => {
      this.#waiting = undefined;
      this.#running = this.#pass();
      return this.#running;
    });
    return this.#waiting;
  }

  async #pass(): Promise<void> {
    for (;;) {
      const { rounds } = this.#party.state;
      const round = rounds.at(-1);
      if (!round || round.stage === "settled") return;
      let allObey = true;
      for (let first = 0; first < round.tables.length; first += BATCH) {
        const batch = round.tables.slice(first, first + BATCH);
        const obeyed = await Promise.all(batch.map((table) => this.#order(table, round)));
        allObey &&= obeyed.every(Boolean);
      }
      const change = allObey && this.#nextStage(round);
      if (!change || !(await this.#party.advance(rounds.length, change))) return;
    }
  }

  #nextStage({ stage, tables }: Round): PartyChange | undefined {
    if (stage !== "dealt") return { type: stage === "seated" ? "dealt" : "settled" };
    if (!this.allFinished) return undefined;
    const outcomes = tables.map(({ code }) => this.heard.get(code)?.report?.outcome ?? null);
    return { type: "score", outcomes, seed: this.#newSeed() };
  }

  /** Says whether the table now meets its orders, or never will. */
  async #order(table: SeatedTable, round: Round): Promise<boolean> {
    const { code } = table;
    const { state } = this.#party;
    const orders = ordersFor(table, state);
    const text = JSON.stringify(orders);
    const heard = this.heard.get(code);
    const isSilent =
      heard?.report &&
      !heard.report.outcome &&
      hasPeople(heard.report) &&
      this.#party.now() - heard.at > SILENT_MS;
    if (this.#obeyed.get(code) === text && !isSilent) return true;
    if (round.stage === "seated" && !heard && (await this.#tables.create(code, firstEntryOf(table, state))))
      return false;
    const answer = await this.#tables.follow(code, orders);
    const refused = isRefusal(answer) ? answer.error.code : undefined;
    if (refused === "no-such-table" && round.stage === "seated") {
      const change = { type: "recode", table: round.tables.indexOf(table), code: newCode() } as const;
      const recoded = await this.#party.advance(state.rounds.length, change);
      return recoded && this.#orderAt(change.table);
    }
    if (refused && refused !== "no-such-table" && refused !== "table-suspended") return false;
    this.#obeyed.set(code, text);
    this.hear(code, isRefusal(answer) ? undefined : answer);
    return true;
  }

  #orderAt(index: number): Promise<boolean> {
    const round = this.#party.state.rounds.at(-1) as Round;
    return this.#order(round.tables[index] as SeatedTable, round);
  }
}

function hasPeople({ seats }: TableReport): boolean {
  return seats.some(({ state }) => state === "here");
}
