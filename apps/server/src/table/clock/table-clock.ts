import { runningTime } from "../../running-time.ts";

/** Table time, in milliseconds. It stands still until started, so an outage or an empty table costs nobody time. */
export class TableClock {
  /** The latest time that it has given, behind which it never goes. */
  #latest = 0;
  /** What it follows. Undefined while stopped. */
  #source: { now(): number } | undefined;
  #offset = 0;

  now(): number {
    if (this.#source) this.#latest = Math.max(this.#latest, Math.floor(this.#source.now() + this.#offset));
    return this.#latest;
  }

  /** Stops the clock at `time`. */
  set(time: number): void {
    this.#latest = time;
    this.#source = undefined;
  }

  /**
   * Starts or stops the clock, and says whether that changed anything. The process's own clock is steady, but unlike
   * the wall clock it stops while the machine sleeps or the process is frozen.
   */
  run(running: boolean, byWallClock = false): boolean {
    const source = running ? (byWallClock ? Date : runningTime) : undefined;
    if (source === this.#source) return false;
    this.#offset = this.now() - (source?.now() ?? 0);
    this.#source = source;
    return true;
  }
}
