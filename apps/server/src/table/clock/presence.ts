import { TableClock } from "./table-clock.ts";

const CROWD = 20;
const LONGEST_GATHER_MS = 1000;

/** Who is connected, how long the others have been away, and for whom a bot stands in. None of it is logged. */
export class Presence {
  /** Grows whenever the answer to `here` or `hasStandIn` changes. */
  version = 0;
  /** It runs while anyone is connected, even during a pause, so an outage is nobody's absence. */
  readonly #clock = new TableClock();
  readonly #sockets = new Map<string, number>();
  readonly #leftAt = new Map<string, number>();
  readonly #standIns = new Set<string>();

  /** How many people are connected. */
  get count(): number {
    return this.#sockets.size;
  }

  /**
   * How long what spectators do is gathered before everyone is told. Telling costs more the more there are, so
   * waiting longer in step keeps its share of the time the same. A small table is told at once.
   */
  get gatherMs(): number {
    return this.count < CROWD ? 0 : Math.min(this.count, LONGEST_GATHER_MS);
  }

  here(member: string): boolean {
    return this.#sockets.has(member);
  }

  awayFor(member: string): number {
    return this.here(member) ? 0 : this.#clock.now() - (this.#leftAt.get(member) ?? 0);
  }

  hasStandIn(member: string): boolean {
    return this.#standIns.has(member);
  }

  /** Counts a member's absence from now. */
  expect(member: string): void {
    this.#leftAt.set(member, this.#clock.now());
  }

  forget(member: string): void {
    this.#leftAt.delete(member);
    this.#standIns.delete(member);
  }

  standIn(member: string): void {
    this.#standIns.add(member);
    this.version++;
  }

  arrive(member: string): void {
    this.#sockets.set(member, (this.#sockets.get(member) ?? 0) + 1);
    this.#clock.run(true);
    this.forget(member);
    this.version++;
  }

  depart(member: string): void {
    const others = (this.#sockets.get(member) ?? 1) - 1;
    if (others > 0) {
      this.#sockets.set(member, others);
    } else {
      this.#sockets.delete(member);
      this.expect(member);
    }
    this.#clock.run(this.count > 0);
    this.version++;
  }
}
