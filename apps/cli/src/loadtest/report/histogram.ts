import { createHistogram } from "node:perf_hooks";

/** In milliseconds. All are 0 when nothing was timed. */
export interface Percentiles {
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Any number of durations in a fixed amount of memory, to three significant figures. */
export class Histogram {
  readonly #microseconds = createHistogram();

  get count(): number {
    return this.#microseconds.count;
  }

  add(milliseconds: readonly number[]): void {
    for (const time of milliseconds) this.#microseconds.record(Math.max(1, Math.round(time * 1000)));
  }

  percentiles(): Percentiles {
    const at = (percent: number): number => rounded(this.#microseconds.percentile(percent) / 1000);
    return { p50: at(50), p99: at(99), max: at(100) };
  }
}
