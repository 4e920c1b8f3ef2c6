import { setTimeout as sleep } from "node:timers/promises";
import { type PartyClient, randomHex, type TableClient } from "@matchtable/client";
import { pick, seededRandom } from "@matchtable/rules";
import pMap from "p-map";
import { clientsAt, type Plan } from "../plan.ts";
import { Auditor } from "./auditor.ts";
import type { BotMaker } from "./bot-maker.ts";
import { Meter } from "./meter.ts";
import { Pacer } from "./pacer.ts";
import { Pinger } from "./pinger.ts";
import { type Rig, TestTable } from "./test-table.ts";

/** More would seat no faster, and would take the cores from the tables in play. */
const TABLES_AT_ONCE = 8;
const ENDINGS_AT_ONCE = 32;
const CHURN_STEP_MS = 50;

/** All the tables of one worker process. It leaves its sockets and timers for the end of the process to clear. */
export class TablePool {
  readonly meter: Meter;
  readonly pinger: Pinger;
  protected readonly rig: Rig;
  protected readonly plan: Plan;
  protected readonly tables = new Map<TestTable, Pacer>();
  readonly #start = Promise.withResolvers<void>();
  readonly #random = seededRandom(randomHex(8));
  #toPing = this.tables.keys();
  #unseated: number;
  #dropsDue = 0;
  #stopped = false;
  #settling = false;

  constructor(plan: Plan, makeBot: BotMaker) {
    const meter = new Meter(plan.maxStall);
    this.meter = meter;
    this.rig = { plan, meter, makeBot, auditor: new Auditor(plan, meter) };
    this.pinger = new Pinger(meter, () => this.someClients());
    this.plan = plan;
    this.#unseated = plan.tables;
    if (plan.ramp > 0) this.#start.resolve();
  }

  /** Resolves when every table has been seated or has failed. */
  async seat(): Promise<void> {
    const { tables, ramp } = this.plan;
    const began = performance.now();
    const delays = Array.from({ length: tables }, (_, index) => (index * ramp * 1000) / tables);
    const seatOne = async (delay: number): Promise<void> => {
      await sleep(Math.max(0, began + delay - performance.now()));
      if (this.#stopped) return;
      await this.#open();
      this.#unseated--;
    };
    await pMap(delays, seatOne, { concurrency: TABLES_AT_ONCE });
  }

  /** Gives a promise only where the load can come to an end by itself. */
  start(): Promise<void> | undefined {
    this.#start.resolve();
    return undefined;
  }

  /** Drops clients at random from now on, whatever they are doing. */
  churn(): void {
    const perTablePerMs = (clientsAt(this.plan) * this.plan.churn) / 100 / 1000;
    if (perTablePerMs === 0) return;
    let last = performance.now();
    setInterval(() => {
      if (this.#stopped || this.#settling || this.tables.size === 0) return;
      const tables = [...this.tables.keys()];
      const now = performance.now();
      this.#dropsDue += tables.length * perTablePerMs * (now - last);
      last = now;
      for (; this.#dropsDue >= 1; this.#dropsDue--) pick(tables, this.#random).dropOne(this.#random);
    }, CHURN_STEP_MS);
  }

  async stop(interrupted: boolean): Promise<void> {
    this.#stopped = true;
    this.pinger.stopped = true;
    await this.settle();
    if (!interrupted) this.meter.error("never-seated", this.#unseated);
  }

  /** After `stop`: ends every match, and checks what was shown of each against the rules. */
  async audit(): Promise<void> {
    await this.eachTable((table) => table.end());
    await this.rig.auditor.finish();
  }

  /** Those of one table, to be pinged. */
  protected someClients(): readonly (TableClient | PartyClient)[] {
    // A map's iterator also reaches the tables that are added later.
    let table = this.#toPing.next().value;
    if (!table) {
      this.#toPing = this.tables.keys();
      table = this.#toPing.next().value;
    }
    return table?.clients ?? [];
  }

  /** A server that leaves one table unanswered has failed already, and is not waited for again. */
  protected async eachTable(work: (table: TestTable) => Promise<void>): Promise<void> {
    const attempt = async (table: TestTable): Promise<void> => {
      if (this.meter.unanswered) return;
      await this.meter.inTime(work(table)).catch((error) => this.meter.failure(error));
    };
    await pMap(this.tables.keys(), attempt, { concurrency: ENDINGS_AT_ONCE });
  }

  /** Stops play, and waits for the answers still pending. Those that do not come are errors, and count as late as they are. */
  protected async settle(): Promise<void> {
    this.#settling = true;
    const pacers = [...this.tables.values()];
    for (const pacer of pacers) pacer.stopped = true;
    const stoppedAt = performance.now();
    // A timer that is not yet due is not owed.
    const pending = (waiters: readonly (Pacer | Pinger)[]): number[] =>
      waiters.flatMap(({ pendingSince }) => pendingSince ?? []).filter((since) => since <= stoppedAt);
    const waiters = [...pacers, this.pinger];
    const giveUp = stoppedAt + this.plan.maxStall;
    const away = (): number => [...this.tables.keys()].reduce((count, table) => count + table.away, 0);
    while (pending(waiters).length + away() > 0 && performance.now() < giveUp) await sleep(10);
    this.meter.error("never-rejoined", away());
    this.meter.error("no-answer", pending(waiters).length);
    for (const since of pending(pacers)) this.meter.tally.latencies.push(performance.now() - since);
    for (const since of pending([this.pinger])) this.meter.tally.pings.push(performance.now() - since);
    for (const table of this.tables.keys()) table.compare();
    this.#settling = false;
  }

  async #open(): Promise<void> {
    const table = new TestTable(this.rig);
    try {
      await table.open();
      if (!this.#stopped) void this.#run(table);
    } catch (error) {
      this.meter.failure(error);
      table.leave();
    }
  }

  async #run(table: TestTable): Promise<void> {
    const pacer = new Pacer(table, this.plan, this.meter);
    this.tables.set(table, pacer);
    this.meter.tables++;
    if (this.plan.rate === 0) return;
    await this.#start.promise;
    const failed = await pacer.play().then(
      () => pacer.stopped,
      (error) => {
        table.fail(error);
        return true;
      },
    );
    // A table that has failed stays as it is, for the audit.
    if (failed || this.#stopped) return;
    this.tables.delete(table);
    this.meter.tables--;
    table.leave();
    await this.#open();
  }
}
