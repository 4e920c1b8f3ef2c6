/** Table time, in milliseconds. It stands still until started, so an outage or an empty table costs nobody time. */
export class TableClock {
  #stoppedAt = 0;
  /** From the process's clock to table time. Undefined while stopped. */
  #offset: number | undefined;

  now(): number {
    if (this.#offset === undefined) return this.#stoppedAt;
    return Math.max(this.#stoppedAt, Math.floor(performance.now() + this.#offset));
  }

  /** Stops the clock at `time`. */
  set(time: number): void {
    this.#stoppedAt = time;
    this.#offset = undefined;
  }

  /** Starts or stops the clock, and says whether that changed anything. */
  run(running: boolean): boolean {
    if (running === (this.#offset !== undefined)) return false;
    if (running) this.#offset = this.#stoppedAt - performance.now();
    else this.set(this.now());
    return true;
  }
}
