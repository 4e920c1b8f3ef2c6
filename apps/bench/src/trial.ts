import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { type Driver, drain } from "./drivers/driver.ts";
import { type Recording, record } from "./recording.ts";
import { Replayer } from "./replayer.ts";
import { type ServerProcess, withFolder } from "./server-process.ts";
import { percentile } from "./statistics.ts";

const RECORDINGS = 50;
const TABLES_AT_ONCE = 8;
const TIMED_TABLES = 50;
/** Only ends a trial whose server has stopped answering. */
const TRIAL_LIMIT_MS = 600_000;

const recordings: Recording[] = [];

export interface TrialSetup {
  readonly tables: number;
  readonly spectators?: number;
  /** Default: an empty one. */
  readonly dataDir?: string;
}

export interface Saturation {
  readonly cpuUsPerMove: number;
  /** For each client. */
  readonly bytesPerMove: number;
  readonly movesPerSecond: number;
  /** Of one core. Well under 100, the server was waiting for its disk or its clients. */
  readonly cpuPercent: number;
}

export interface Latency {
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly pacedCpuUsPerMove: number;
}

/** One fresh server with its tables dealt. Each measurement plays on from where the last one stopped. */
export class Trial {
  readonly #server: ServerProcess;
  readonly #driver: Driver;
  readonly #tables: Replayer[] = [];

  static async run<Figures>(
    driver: Driver,
    setup: TrialSetup,
    measure: (trial: Trial) => Promise<Figures>,
  ): Promise<Figures> {
    return withFolder(async (empty) => {
      const server = await driver.start(setup.dataDir ?? empty);
      const trial = new Trial(server, driver);
      const limit = setTimeout(() => void server.stop(), TRIAL_LIMIT_MS);
      try {
        await trial.#fill(setup);
        return await measure(trial);
      } finally {
        clearTimeout(limit);
        await server.stop();
        for (const table of trial.#tables) table.close();
      }
    });
  }

  private constructor(server: ServerProcess, driver: Driver) {
    this.#server = server;
    this.#driver = driver;
  }

  /** Every table moves again as soon as its last move has reached everyone: `most` times, or until its match ends. */
  async saturate(most = Number.POSITIVE_INFINITY): Promise<Saturation> {
    const bytes = (): number => this.#tables.reduce((total, table) => total + table.bytesPerClient, 0);
    const [before, bytesBefore, began] = [await this.#server.usage(), bytes(), performance.now()];
    let moves = 0;
    await Promise.all(
      this.#tables.map(async (table) => {
        for (let left = Math.min(most, table.movesLeft); left > 0; left--, moves++) await table.move();
      }),
    );
    const seconds = (performance.now() - began) / 1000;
    const cpuUs = (await this.#server.usage()).cpuUs - before.cpuUs;
    return {
      cpuUsPerMove: cpuUs / moves,
      bytesPerMove: (bytes() - bytesBefore) / moves,
      movesPerSecond: moves / seconds,
      cpuPercent: cpuUs / seconds / 10_000,
    };
  }

  /** Every table makes `moves` moves, one each `intervalMs`, with the tables spread evenly over the interval. */
  async pace(moves: number, intervalMs: number): Promise<Latency> {
    const [before, began] = [await this.#server.usage(), performance.now()];
    const latencies: number[] = [];
    await Promise.all(
      this.#tables.map(async (table, place) => {
        for (let move = 0; move < moves; move++) {
          const due = began + (move + (place + 1) / this.#tables.length) * intervalMs;
          const wait = due - performance.now();
          if (wait > 0) await sleep(wait);
          // A timer is only good to a millisecond, so `due` counts only where the server made the move late.
          const from = wait > 0 ? performance.now() : due;
          await table.move();
          latencies.push(performance.now() - from);
        }
      }),
    );
    const pacedCpuUsPerMove = ((await this.#server.usage()).cpuUs - before.cpuUs) / latencies.length;
    return { p50Ms: percentile(latencies, 50), p99Ms: percentile(latencies, 99), pacedCpuUsPerMove };
  }

  /** Times more tables, one after another, from creating each to its four players having the deal. */
  async seatMore(): Promise<number[]> {
    const times: number[] = [];
    while (times.length < TIMED_TABLES) {
      const began = performance.now();
      await this.#seat(0, 0);
      times.push(performance.now() - began);
    }
    return times;
  }

  async #fill({ tables, spectators = 0 }: TrialSetup): Promise<void> {
    const numbers = Array.from({ length: tables }, (_, index) => index % RECORDINGS);
    await pMap(numbers, (number) => this.#seat(number, spectators), { concurrency: TABLES_AT_ONCE });
  }

  async #seat(number: number, spectators: number): Promise<void> {
    const recording = recordings[number] ?? record(number);
    recordings[number] = recording;
    const table = await this.#driver.seat(this.#server.url, recording, spectators);
    await Promise.all(table.sockets.map(drain));
    this.#tables.push(new Replayer(table, recording));
  }
}
