import type { GameId } from "@matchtable/rules";
import type { Fault } from "../../bot-file/fault.ts";
import type { Percentiles } from "./histogram.ts";

/** About one second of a run. */
export interface TimelinePoint {
  /** Since the run began, ramp included. */
  readonly second: number;
  readonly measured: boolean;
  readonly clients: number;
  readonly movesPerSecond: number;
  /** Absent when no move was timed. */
  readonly latencyMs?: Percentiles;
  readonly errors: number;
  readonly desyncs: number;
  readonly generatorBusyPercent: number;
  readonly server?: { readonly cpuPercent: number; readonly residentMb: number; readonly heapMb: number };
}

/** What `--json` prints. Moves and latencies leave out the ramp; errors, desyncs and joins include it. */
export interface Report {
  readonly url: string;
  readonly game: GameId;
  /** The tables that were seated, and their clients. */
  readonly tables: number;
  readonly clients: number;
  readonly rate: number;
  readonly seconds: number;
  readonly interrupted: boolean;
  readonly moves: number;
  readonly movesPerSecond: number;
  readonly matches: number;
  readonly latencyMs: Percentiles;
  /** How late the games' timers fired. */
  readonly timerMs: Percentiles;
  readonly pingMs: Percentiles;
  readonly joinMs: Percentiles;
  readonly rejoins: number;
  readonly rejoinMs: Percentiles;
  readonly errors: number;
  readonly errorsByCode: Readonly<Record<string, number>>;
  readonly comparisons: number;
  readonly desyncs: number;
  /** Views that were checked against the rules. */
  readonly audited: number;
  /** With `--bot`: the first of each worker's. */
  readonly botFaults: readonly Fault[];
  /** With `--party`. For each round, from Start until the last guest holds cards. */
  readonly party?: { readonly people: number; readonly dealMs: readonly number[] };
  readonly generator: Generator;
  /** With the server's ADMIN_TOKEN. */
  readonly server?: {
    readonly cpuPercent: number;
    readonly cpuUsPerMove?: number;
    readonly peakResidentMb: number;
  };
  readonly timeline: readonly TimelinePoint[];
}

export interface Generator {
  readonly processes: number;
  /** The busiest worker's share of its time, or all the workers' share of the machine's cores if that is more. */
  readonly busyPercent: number;
  /** How late the workers woke for moves that nothing else held up. It is part of the latency. */
  readonly lagMs: Percentiles;
  readonly bottleneck: boolean;
}

const BUSY_PERCENT = 80;
const NOTICEABLE_LAG_MS = 10;

/** The generator had no time to spare, or its own lateness is a large part of the slowest moves. */
export function isBottleneck(busyPercent: number, lagMs: Percentiles, latencyMs: Percentiles): boolean {
  return busyPercent >= BUSY_PERCENT || lagMs.p99 >= Math.max(NOTICEABLE_LAG_MS, latencyMs.p99 / 2);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** Why the run failed. Empty if it passed. */
export function failuresOf(report: Report, maxP99: number | undefined): string[] {
  const { errors, desyncs, latencyMs, timerMs, pingMs } = report;
  const failures: string[] = [];
  if (errors > 0) failures.push(counted(errors, "error"));
  if (desyncs > 0) failures.push(counted(desyncs, "desync"));
  if (maxP99 === undefined) return failures;
  if (latencyMs.max === 0) failures.push("no move was timed for --max-p99");
  const tooSlow = Object.entries({ moves: latencyMs, timers: timerMs, pings: pingMs }).find(
    ([, { p99 }]) => p99 > maxP99,
  );
  if (tooSlow)
    failures.push(`a p99 of ${tooSlow[1].p99} ms for ${tooSlow[0]} is over the ${maxP99} ms allowed`);
  return failures;
}
