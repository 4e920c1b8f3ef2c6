/** A token bucket: `capacity` at once, refilled evenly over `periodMs`. It runs no timer. */
export class TokenBucket {
  readonly #capacity: number;
  readonly #perMs: number;
  #left: number;
  #at = performance.now();

  constructor(capacity: number, periodMs: number) {
    this.#capacity = capacity;
    this.#perMs = capacity / periodMs;
    this.#left = capacity;
  }

  has(cost = 1): boolean {
    const now = performance.now();
    this.#left = Math.min(this.#capacity, this.#left + (now - this.#at) * this.#perMs);
    this.#at = now;
    return this.#left >= cost;
  }

  take(cost = 1): boolean {
    if (!this.has(cost)) return false;
    this.#left -= cost;
    return true;
  }
}
