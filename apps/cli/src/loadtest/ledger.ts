import { availableParallelism } from "node:os";
import type { Tally } from "./meter.ts";
import { clientsAt, type Plan } from "./plan.ts";
import { isBottleneck, type Moment, type Report } from "./report.ts";
import { cpuPercent, type Reading } from "./server-watch.ts";
import { rounded, Times } from "./times.ts";

const megabytes = (bytes: number): number => rounded(bytes / 1e6);
const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

/** Counts and times over some stretch of a run, from all its workers. */
class Account {
  moves = 0;
  matches = 0;
  readonly latencies = new Times();
  readonly #loops: { active: number; idle: number }[] = [];

  add(worker: number, tally: Tally): void {
    this.moves += tally.moves;
    this.matches += tally.matches;
    this.latencies.add(tally.latencies);
    const { active = 0, idle = 0 } = this.#loops[worker] ?? {};
    this.#loops[worker] = { active: active + tally.activeMs, idle: idle + tally.idleMs };
  }

  /** A worker too busy to send a tally has said all that there is to say. */
  busyPercent(cores: number): number {
    const shares = Object.values(this.#loops).map(({ active, idle }) => active / (active + idle || 1));
    return shares.length > 0 ? rounded(Math.min(1, Math.max(...shares, sum(shares) / cores)) * 100) : 100;
  }
}

/** Adds up the workers' tallies and the server's readings, as a timeline and as a whole. */
export class Ledger {
  readonly #plan: Plan;
  readonly #cores: number;
  readonly #began = performance.now();
  readonly #timeline: Moment[] = [];
  readonly #latest: Tally[] = [];
  readonly #errors: Record<string, number> = {};
  readonly #measured = new Account();
  readonly #times = { lags: new Times(), joins: new Times(), rejoins: new Times() };
  #lately = new Account();
  #momentAt = this.#began;
  #comparisons = 0;
  #desyncs = 0;
  #mostTables = 0;
  #reading: Reading | undefined;
  #firstMeasured: Reading | undefined;
  #peakResidentBytes = 0;

  constructor(plan: Plan, cores: number = availableParallelism()) {
    this.#plan = plan;
    this.#cores = cores;
  }

  get tables(): number {
    return sum(Object.values(this.#latest).map(({ tables }) => tables));
  }

  add(worker: number, tally: Tally): void {
    this.#latest[worker] = tally;
    this.#mostTables = Math.max(this.#mostTables, this.tables);
    this.#lately.add(worker, tally);
    if (tally.measured) {
      this.#measured.add(worker, tally);
      this.#times.lags.add(tally.lags);
    }
    this.#times.joins.add(tally.joins);
    this.#times.rejoins.add(tally.rejoins);
    this.#comparisons += tally.comparisons;
    this.#desyncs += tally.desyncs;
    for (const [code, count] of Object.entries(tally.errors)) this.error(code, count);
  }

  error(code: string, count = 1): void {
    this.#errors[code] = (this.#errors[code] ?? 0) + count;
  }

  /** Ends one moment of the timeline. Its errors and desyncs are the totals so far. */
  mark(measured: boolean, reading: Reading | undefined): Moment {
    const [now, lately, before] = [performance.now(), this.#lately, this.#reading];
    const moment: Moment = {
      second: rounded((now - this.#began) / 1000),
      measured,
      clients: sum(Object.values(this.#latest).map(({ clients }) => clients)),
      movesPerSecond: rounded((lately.moves * 1000) / (now - this.#momentAt)),
      latencyMs: lately.latencies.count > 0 ? lately.latencies.percentiles() : undefined,
      errors: sum(Object.values(this.#errors)),
      desyncs: this.#desyncs,
      generatorBusyPercent: lately.busyPercent(this.#cores),
      server: reading &&
        before && {
          cpuPercent: rounded(cpuPercent(before, reading)),
          residentMb: megabytes(reading.residentBytes),
          heapMb: megabytes(reading.heapBytes),
        },
    };
    this.#timeline.push(moment);
    this.#lately = new Account();
    this.#momentAt = now;
    this.read(reading, !measured);
    return moment;
  }

  /** The last reading of the ramp is where the server's measured figures start. */
  read(reading: Reading | undefined, inRamp: boolean): void {
    if (!reading) return;
    this.#reading = reading;
    if (inRamp) this.#firstMeasured = reading;
    this.#peakResidentBytes = Math.max(this.#peakResidentBytes, reading.residentBytes);
  }

  report(seconds: number, interrupted: boolean): Report {
    const { url, game, rate, processes } = this.#plan;
    const { moves, matches, latencies } = this.#measured;
    const latencyMs = latencies.percentiles();
    const busyPercent = seconds > 0 ? this.#measured.busyPercent(this.#cores) : 0;
    const lagMs = this.#times.lags.percentiles();
    return {
      url,
      game,
      tables: this.#mostTables,
      clients: this.#mostTables * clientsAt(this.#plan),
      rate,
      seconds: rounded(seconds),
      interrupted,
      moves,
      movesPerSecond: seconds > 0 ? rounded(moves / seconds) : 0,
      matches,
      latencyMs,
      joinMs: this.#times.joins.percentiles(),
      rejoins: this.#times.rejoins.count,
      rejoinMs: this.#times.rejoins.percentiles(),
      errors: sum(Object.values(this.#errors)),
      errorsByCode: this.#errors,
      comparisons: this.#comparisons,
      desyncs: this.#desyncs,
      generator: { processes, busyPercent, lagMs, bottleneck: isBottleneck(busyPercent, lagMs, latencyMs) },
      server: this.#server(),
      timeline: this.#timeline,
    };
  }

  #server(): Report["server"] {
    const [from, to] = [this.#firstMeasured, this.#reading];
    if (!from || !to || from === to) return undefined;
    const moves = to.moves - from.moves;
    return {
      cpuPercent: rounded(cpuPercent(from, to)),
      cpuUsPerMove: moves > 0 ? Math.round(((to.cpuSeconds - from.cpuSeconds) * 1e6) / moves) : undefined,
      peakResidentMb: megabytes(this.#peakResidentBytes),
    };
  }
}
