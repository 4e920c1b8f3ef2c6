import { ApiError } from "@matchtable/client";
import type { Fault } from "../../bot-file/fault.ts";

/** What one worker saw since its last tally. Times are in milliseconds. */
export interface Tally {
  /** False during the ramp. */
  readonly measured: boolean;
  moves: number;
  matches: number;
  comparisons: number;
  desyncs: number;
  /** Views that were checked against their match's replay. */
  audited: number;
  readonly botFaults: Fault[];
  readonly errors: Record<string, number>;
  readonly latencies: number[];
  /** How late the generator woke for a move that nothing else held up. */
  readonly lags: number[];
  /** From when a game's timer was due until the table had fired it. */
  readonly timers: number[];
  readonly pings: number[];
  readonly joins: number[];
  readonly rejoins: number[];
  /** From the start of a party's round until all its guests hold cards. */
  readonly deals: number[];
  /** Tables and clients in place at the end of the tally. */
  tables: number;
  clients: number;
  guests: number;
  /** How long the worker's event loop worked, and how long it waited. */
  activeMs: number;
  idleMs: number;
}

function blank(measured: boolean): Tally {
  const counts = { moves: 0, matches: 0, comparisons: 0, desyncs: 0, tables: 0, clients: 0, guests: 0 };
  const times = {
    latencies: [],
    lags: [],
    timers: [],
    pings: [],
    joins: [],
    rejoins: [],
    deals: [],
    activeMs: 0,
    idleMs: 0,
  };
  return { measured, errors: {}, audited: 0, botFaults: [], ...counts, ...times };
}

/** Where a worker's tables record what happens. */
export class Meter {
  tally = blank(false);
  tables = 0;
  clients = 0;
  guests = 0;
  /** Some answer never came. */
  unanswered = false;
  #loop = performance.eventLoopUtilization();
  /** In milliseconds. */
  maxStall: number;

  constructor(maxStall: number) {
    this.maxStall = maxStall;
  }

  /** Call it for every answer of the server's. It gives the time since it was owed, and counts a stall. */
  answered(owedSince: number): number {
    const waited = Math.max(0, performance.now() - owedSince);
    if (waited > this.maxStall) this.error("stalled");
    return waited;
  }

  /** Throws `no-answer` rather than wait longer than a stall may last. */
  async inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
    const { promise, reject } = Promise.withResolvers<never>();
    const alarm = setTimeout(() => reject(new ApiError(0, "no-answer", "No answer came.")), this.maxStall);
    return Promise.race([answer, promise]).finally(() => clearTimeout(alarm));
  }

  error(code: string, count = 1): void {
    if (count === 0) return;
    this.tally.errors[code] = (this.tally.errors[code] ?? 0) + count;
    this.unanswered ||= code === "no-answer" || code === "unreachable";
  }

  /** Anything but a refusal means that a bot could not make sense of what it was sent. */
  failure(error: unknown): void {
    this.error(error instanceof ApiError ? error.code : "bot-failed");
  }

  /** Returns the tally and starts the next. */
  take(measured = this.tally.measured): Tally {
    const { tally, tables, clients, guests } = this;
    const loop = performance.eventLoopUtilization();
    const { active, idle } = performance.eventLoopUtilization(loop, this.#loop);
    this.#loop = loop;
    this.tally = blank(measured);
    return { ...tally, tables, clients, guests, activeMs: active, idleMs: idle };
  }
}
