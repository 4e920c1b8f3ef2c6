import { setTimeout as sleep } from "node:timers/promises";
import { randomHex } from "@matchtable/client";
import { pick, seededRandom } from "@matchtable/rules";
import { Meter } from "./meter.ts";
import { Pacer } from "./pacer.ts";
import { Party } from "./party.ts";
import { clientsAt, GRACE_MS, type Plan } from "./plan.ts";

const TABLES_AT_ONCE = 32;
const CHURN_STEP_MS = 50;

/** All the tables of one worker process. It leaves its sockets and timers for the end of the process to clear. */
export class Crowd {
  readonly meter = new Meter();
  readonly #plan: Plan;
  readonly #tables = new Map<Party, Pacer>();
  readonly #start = Promise.withResolvers<void>();
  readonly #random = seededRandom(randomHex(8));
  #unseated: number;
  #dropsOwed = 0;
  #stopped = false;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#unseated = plan.tables;
    if (plan.ramp > 0) this.start();
  }

  /** Resolves when every table has been seated or has failed. */
  async seat(): Promise<void> {
    const { tables, ramp } = this.#plan;
    const began = performance.now();
    let next = 0;
    const usher = async (): Promise<void> => {
      while (next < tables) {
        await sleep(Math.max(0, began + (next++ * ramp * 1000) / tables - performance.now()));
        if (this.#stopped) return;
        await this.#open();
        this.#unseated--;
      }
    };
    await Promise.all(Array.from({ length: TABLES_AT_ONCE }, usher));
  }

  start(): void {
    this.#start.resolve();
  }

  /** Drops clients at random from now on, whatever they are doing. */
  churn(): void {
    const perTablePerMs = (clientsAt(this.#plan) * this.#plan.churn) / 100 / 1000;
    if (perTablePerMs === 0) return;
    let last = performance.now();
    setInterval(() => {
      if (this.#stopped) return;
      const parties = [...this.#tables.keys()];
      const now = performance.now();
      this.#dropsOwed += parties.length * perTablePerMs * (now - last);
      last = now;
      for (; this.#dropsOwed >= 1; this.#dropsOwed--) pick(parties, this.#random).dropOne(this.#random);
    }, CHURN_STEP_MS);
  }

  /** Waits for the answers still owed. Those that do not come are errors, and count as late as they are. */
  async stop(interrupted: boolean): Promise<void> {
    this.#stopped = true;
    const pacers = [...this.#tables.values()];
    for (const pacer of pacers) pacer.stopped = true;
    const owed = (): number[] => pacers.flatMap(({ owedSince }) => owedSince ?? []);
    const giveUp = performance.now() + GRACE_MS;
    const away = (): number => [...this.#tables.keys()].reduce((count, party) => count + party.away, 0);
    while (owed().length + away() > 0 && performance.now() < giveUp) await sleep(10);
    this.meter.error("never-rejoined", away());
    for (const since of owed()) {
      this.meter.error("no-answer");
      this.meter.tally.latencies.push(performance.now() - since);
    }
    if (!interrupted) this.meter.error("never-seated", this.#unseated);
    for (const party of this.#tables.keys()) party.compare();
  }

  async #open(): Promise<void> {
    const party = new Party(this.#plan, this.meter);
    try {
      await party.gather();
      if (!this.#stopped) void this.#keep(party);
    } catch (error) {
      this.meter.failure(error);
      party.leave();
    }
  }

  async #keep(party: Party): Promise<void> {
    const pacer = new Pacer(party, this.#plan, this.meter);
    this.#tables.set(party, pacer);
    this.meter.tables++;
    if (this.#plan.rate === 0) return;
    await this.#start.promise;
    await pacer.play().catch((error) => {
      this.meter.failure(error);
      pacer.stopped = true;
    });
    if (this.#stopped) return;
    this.#tables.delete(party);
    this.meter.tables--;
    party.leave();
    if (!pacer.stopped) await this.#open();
  }
}
