import { availableParallelism } from "node:os";
import type { Fault } from "../../bot-file/fault.ts";
import { clientsAt, type Plan } from "../plan.ts";
import { cpuPercent, type ServerMetrics } from "../server-metrics.ts";
import type { Tally } from "../worker/meter.ts";
import { Histogram, rounded } from "./histogram.ts";
import { isBottleneck, type Report, type TimelinePoint } from "./report.ts";

const megabytes = (bytes: number): number => rounded(bytes / 1e6);
const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

/** Counts and times over some part of a run, from all its workers. */
class Totals {
  moves = 0;
  matches = 0;
  readonly latencies = new Histogram();
  readonly #loops: { active: number; idle: number }[] = [];

  add(worker: number, tally: Tally): void {
    this.moves += tally.moves;
    this.matches += tally.matches;
    this.latencies.add(tally.latencies);
    const { active = 0, idle = 0 } = this.#loops[worker] ?? {};
    this.#loops[worker] = { active: active + tally.activeMs, idle: idle + tally.idleMs };
  }

  /** With no tally at all, the workers were too busy to send one, which counts as 100. */
  busyPercent(cores: number): number {
    const shares = Object.values(this.#loops).map(({ active, idle }) => active / (active + idle || 1));
    return shares.length > 0 ? rounded(Math.min(1, Math.max(...shares, sum(shares) / cores)) * 100) : 100;
  }
}

/** Adds up the workers' tallies and the server's metrics, as a timeline and as a whole. */
export class ReportBuilder {
  readonly #plan: Plan;
  readonly #cores: number;
  readonly #began = performance.now();
  readonly #timeline: TimelinePoint[] = [];
  readonly #latest: Tally[] = [];
  readonly #errors: Record<string, number> = {};
  readonly #measured = new Totals();
  readonly #times = {
    lags: new Histogram(),
    timers: new Histogram(),
    pings: new Histogram(),
    joins: new Histogram(),
    rejoins: new Histogram(),
  };
  readonly #dealMs: number[] = [];
  readonly #botFaults: Fault[] = [];
  #sinceLastPoint = new Totals();
  #lastPointAt = this.#began;
  #comparisons = 0;
  #desyncs = 0;
  #audited = 0;
  #mostTables = 0;
  #metrics: ServerMetrics | undefined;
  #firstMeasured: ServerMetrics | undefined;
  #peakResidentBytes = 0;

  constructor(plan: Plan, cores: number = availableParallelism()) {
    this.#plan = plan;
    this.#cores = cores;
  }

  get tables(): number {
    return sum(Object.values(this.#latest).map(({ tables }) => tables));
  }

  get guests(): number {
    return this.#latest[0]?.guests ?? 0;
  }

  add(worker: number, tally: Tally): void {
    this.#latest[worker] = tally;
    this.#mostTables = Math.max(this.#mostTables, this.tables);
    this.#sinceLastPoint.add(worker, tally);
    if (tally.measured) {
      this.#measured.add(worker, tally);
      this.#times.lags.add(tally.lags);
      this.#times.timers.add(tally.timers);
      this.#times.pings.add(tally.pings);
    }
    this.#times.joins.add(tally.joins);
    this.#times.rejoins.add(tally.rejoins);
    this.#dealMs.push(...tally.deals.map(rounded));
    this.#comparisons += tally.comparisons;
    this.#desyncs += tally.desyncs;
    this.#audited += tally.audited;
    this.#botFaults.push(...tally.botFaults);
    for (const [code, count] of Object.entries(tally.errors)) this.error(code, count);
  }

  error(code: string, count = 1): void {
    this.#errors[code] = (this.#errors[code] ?? 0) + count;
  }

  /** Adds a point to the timeline. Its errors and desyncs are the totals so far. */
  addPoint(measured: boolean, metrics: ServerMetrics | undefined): TimelinePoint {
    const [now, sinceLastPoint, before] = [performance.now(), this.#sinceLastPoint, this.#metrics];
    const point: TimelinePoint = {
      second: rounded((now - this.#began) / 1000),
      measured,
      clients: sum(Object.values(this.#latest).map(({ clients }) => clients)),
      movesPerSecond: rounded((sinceLastPoint.moves * 1000) / (now - this.#lastPointAt)),
      latencyMs: sinceLastPoint.latencies.count > 0 ? sinceLastPoint.latencies.percentiles() : undefined,
      errors: sum(Object.values(this.#errors)),
      desyncs: this.#desyncs,
      generatorBusyPercent: sinceLastPoint.busyPercent(this.#cores),
      server: metrics &&
        before && {
          cpuPercent: rounded(cpuPercent(before, metrics)),
          residentMb: megabytes(metrics.residentBytes),
          heapMb: megabytes(metrics.heapBytes),
        },
    };
    this.#timeline.push(point);
    this.#sinceLastPoint = new Totals();
    this.#lastPointAt = now;
    this.#keepMetrics(metrics, !measured);
    return point;
  }

  /** The last metrics of the ramp are where the server's measured figures start. */
  #keepMetrics(metrics: ServerMetrics | undefined, inRamp: boolean): void {
    if (!metrics) return;
    this.#metrics = metrics;
    if (inRamp) this.#firstMeasured = metrics;
    this.#peakResidentBytes = Math.max(this.#peakResidentBytes, metrics.residentBytes);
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
      clients: this.guests || this.#mostTables * clientsAt(this.#plan),
      rate,
      seconds: rounded(seconds),
      interrupted,
      moves,
      movesPerSecond: seconds > 0 ? rounded(moves / seconds) : 0,
      matches,
      latencyMs,
      timerMs: this.#times.timers.percentiles(),
      pingMs: this.#times.pings.percentiles(),
      joinMs: this.#times.joins.percentiles(),
      rejoins: this.#times.rejoins.count,
      rejoinMs: this.#times.rejoins.percentiles(),
      errors: sum(Object.values(this.#errors)),
      errorsByCode: this.#errors,
      comparisons: this.#comparisons,
      desyncs: this.#desyncs,
      audited: this.#audited,
      botFaults: this.#botFaults,
      party: this.#plan.party === undefined ? undefined : { people: this.guests, dealMs: this.#dealMs },
      generator: { processes, busyPercent, lagMs, bottleneck: isBottleneck(busyPercent, lagMs, latencyMs) },
      server: this.#server(),
      timeline: this.#timeline,
    };
  }

  #server(): Report["server"] {
    const [from, to] = [this.#firstMeasured, this.#metrics];
    if (!from || !to || from === to) return undefined;
    const moves = to.moves - from.moves;
    return {
      cpuPercent: rounded(cpuPercent(from, to)),
      cpuUsPerMove: moves > 0 ? Math.round(((to.cpuSeconds - from.cpuSeconds) * 1e6) / moves) : undefined,
      peakResidentMb: megabytes(this.#peakResidentBytes),
    };
  }
}
