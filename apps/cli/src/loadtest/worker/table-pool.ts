import { setTimeout as sleep } from "node:timers/promises";
import { randomHex } from "@matchtable/client";
import { pick, seededRandom } from "@matchtable/rules";
import pMap from "p-map";
import { clientsAt, GRACE_MS, type Plan } from "../plan.ts";
import { Meter } from "./meter.ts";
import { Pacer } from "./pacer.ts";
import { TestTable } from "./test-table.ts";

/** More would seat no faster, and would take the cores from the tables in play. */
const TABLES_AT_ONCE = 8;
const CHURN_STEP_MS = 50;

/** All the tables of one worker process. It leaves its sockets and timers for the end of the process to clear. */
export class TablePool {
  readonly meter = new Meter();
  protected readonly plan: Plan;
  protected readonly tables = new Map<TestTable, Pacer>();
  readonly #start = Promise.withResolvers<void>();
  readonly #random = seededRandom(randomHex(8));
  #unseated: number;
  #dropsDue = 0;
  #stopped = false;
  #settling = false;

  constructor(plan: Plan) {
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
    await this.settle();
    if (!interrupted) this.meter.error("never-seated", this.#unseated);
  }

  /** Stops play, and waits for the answers still pending. Those that do not come are errors, and count as late as they are. */
  protected async settle(): Promise<void> {
    this.#settling = true;
    const pacers = [...this.tables.values()];
    for (const pacer of pacers) pacer.stopped = true;
    const pending = (): number[] => pacers.flatMap(({ pendingSince }) => pendingSince ?? []);
    const giveUp = performance.now() + GRACE_MS;
    const away = (): number => [...this.tables.keys()].reduce((count, table) => count + table.away, 0);
    while (pending().length + away() > 0 && performance.now() < giveUp) await sleep(10);
    this.meter.error("never-rejoined", away());
    for (const since of pending()) {
      this.meter.error("no-answer");
      this.meter.tally.latencies.push(performance.now() - since);
    }
    for (const table of this.tables.keys()) table.compare();
    this.#settling = false;
  }

  async #open(): Promise<void> {
    const table = new TestTable(this.plan, this.meter);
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
    await pacer.play().catch((error) => {
      this.meter.failure(error);
      pacer.stopped = true;
    });
    if (this.#stopped) return;
    this.tables.delete(table);
    this.meter.tables--;
    table.leave();
    if (!pacer.stopped) await this.#open();
  }
}
