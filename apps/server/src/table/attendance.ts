/** Who is connected, and the table time, which runs only while somebody is. */
export class Attendance {
  /** Grows whenever the answer to `here` or `stoodIn` changes. */
  version = 0;
  readonly #sockets = new Map<string, number>();
  readonly #leftAt = new Map<string, number>();
  readonly #stoodIn = new Set<string>();
  readonly #loadedAt: number;
  #stoppedAt: number;
  #offset = 0;

  constructor(tableTime: number) {
    this.#loadedAt = tableTime;
    this.#stoppedAt = tableTime;
  }

  /** How many people are connected. */
  get count(): number {
    return this.#sockets.size;
  }

  now(): number {
    return this.count > 0
      ? Math.max(this.#stoppedAt, Math.floor(performance.now() + this.#offset))
      : this.#stoppedAt;
  }

  here(member: string): boolean {
    return this.#sockets.has(member);
  }

  /** For someone who is not here. An outage counts for nothing: absence starts again when the table is loaded. */
  absentSince(member: string): number {
    return this.#leftAt.get(member) ?? this.#loadedAt;
  }

  awayFor(member: string): number {
    return this.here(member) ? 0 : this.now() - this.absentSince(member);
  }

  stoodIn(member: string): boolean {
    return this.#stoodIn.has(member);
  }

  /** A new member's absence starts now, not when the table was loaded. */
  expect(member: string): void {
    this.#leftAt.set(member, this.now());
  }

  forget(member: string): void {
    this.#leftAt.delete(member);
    this.#stoodIn.delete(member);
  }

  standIn(member: string): void {
    this.#stoodIn.add(member);
    this.version++;
  }

  arrive(member: string): void {
    if (this.count === 0) this.#offset = this.#stoppedAt - performance.now();
    this.#sockets.set(member, (this.#sockets.get(member) ?? 0) + 1);
    this.forget(member);
    this.version++;
  }

  depart(member: string): void {
    this.#stoppedAt = this.now();
    const others = (this.#sockets.get(member) ?? 1) - 1;
    if (others > 0) {
      this.#sockets.set(member, others);
    } else {
      this.#sockets.delete(member);
      this.#leftAt.set(member, this.#stoppedAt);
    }
    this.version++;
  }
}
