import { type Activity, ADMIN_LIMITS, type Health, SLOWER } from "@matchtable/protocol/admin";
import { BUCKET_SECONDS, type Metrics } from "../metrics.ts";

const MINUTE_MS = 60_000;
const RECENT_MINUTES = 5;

export interface Headcount {
  readonly people: number;
  readonly tables: number;
}

/** One process in one minute. Unlike percentiles, these can be added up over minutes and processes. */
export interface Sample extends Headcount {
  readonly at: number;
  /** How many moves took at most each of `BUCKET_SECONDS`, and last how many there were. */
  readonly moves: readonly number[];
}

/** A process's last hours, in memory. */
export class ActivityLog {
  readonly #metrics: Metrics;
  readonly #count: () => Promise<Headcount>;
  readonly #samples: Sample[] = [];
  #movesBefore: readonly number[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(metrics: Metrics, count: () => Promise<Headcount>) {
    this.#metrics = metrics;
    this.#count = count;
    this.#schedule();
  }

  /** Oldest first. The last is the present moment, with the moves since the one before. */
  async read(): Promise<Sample[]> {
    const [present] = await this.#sample();
    return [...this.#samples, present];
  }

  async record(): Promise<void> {
    const [sample, moves] = await this.#sample();
    this.#movesBefore = moves;
    if (this.#samples.push(sample) > ADMIN_LIMITS.historyMinutes) this.#samples.shift();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** In the middle of each minute of the wall clock, so that every process has one sample in each. */
  #schedule(): void {
    const wait = MINUTE_MS - ((Date.now() + MINUTE_MS / 2) % MINUTE_MS);
    this.#timer = setTimeout(
      () => {
        void this.record();
        this.#schedule();
      },
      wait < 1000 ? wait + MINUTE_MS : wait,
    );
  }

  async #sample(): Promise<[Sample, movesSoFar: number[]]> {
    const headcount = await this.#count();
    const soFar = await this.#metrics.moveCounts();
    const moves = soFar.map((count, bucket) => count - (this.#movesBefore[bucket] ?? 0));
    return [{ at: Date.now(), ...headcount, moves }, soFar];
  }
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

function activityOf(headcounts: readonly Headcount[], samples: readonly Sample[]): Activity {
  const within = (bucket: number): number => sum(samples.map(({ moves }) => moves[bucket] ?? 0));
  const moves = within(BUCKET_SECONDS.length);
  const bound = (share: number): number => {
    const seconds = BUCKET_SECONDS.find((_, bucket) => within(bucket) >= moves * share);
    return seconds === undefined ? SLOWER : seconds * 1000;
  };
  return {
    people: sum(headcounts.map(({ people }) => people)),
    tables: sum(headcounts.map(({ tables }) => tables)),
    moves,
    ...(moves > 0 && { medianMs: bound(0.5), p99Ms: bound(0.99) }),
  };
}

/** Adds up what `read` gave on each process. */
export function totalActivity(logs: readonly (readonly Sample[])[]): Pick<Health, "now" | "history"> {
  const minutes = Map.groupBy(
    logs.flatMap((samples) => samples.slice(0, -1)),
    ({ at }) => at - (at % MINUTE_MS),
  );
  return {
    now: activityOf(
      logs.flatMap((samples) => samples.slice(-1)),
      logs.flatMap((samples) => samples.slice(-RECENT_MINUTES - 1)),
    ),
    history: [...minutes]
      .map(([at, samples]) => ({ at, ...activityOf(samples, samples) }))
      .sort((a, b) => a.at - b.at),
  };
}
