import { setTimeout as sleep } from "node:timers/promises";
import type { TableClient } from "@matchtable/client";
import type { GameTypes } from "@matchtable/rules";
import type { Plan } from "../plan.ts";
import type { Meter } from "./meter.ts";
import type { TestClient } from "./test-client.ts";
import type { TestTable } from "./test-table.ts";

/** Longer than any game's own timer. */
const TIMER_TIMEOUT_MS = 60_000;

/**
 * Plays one table's matches to a fixed schedule. A slow answer does not move the schedule, so every move that a
 * stall holds up counts as late. Only waits that the game or the test causes move it.
 */
export class Pacer {
  /** When the move or rematch that is now awaiting the server was due. */
  pendingSince: number | undefined;
  stopped = false;

  readonly #table: TestTable;
  readonly #plan: Plan;
  readonly #meter: Meter;
  #due = 0;

  constructor(table: TestTable, plan: Plan, meter: Meter) {
    this.#table = table;
    this.#plan = plan;
    this.#meter = meter;
  }

  /** Resolves when stopped, or after the plan's number of matches. */
  async play(): Promise<void> {
    // A random phase keeps the tables from all moving in the same instant.
    this.#due = performance.now() + (Math.random() * 1000) / this.#plan.rate;
    for (let matches = 0; !this.stopped; ) {
      const mostCurrent = this.#table.mostCurrent();
      const { seq } = mostCurrent;
      // Where several seats are awaited at once, they share the moves.
      const awaiting = mostCurrent.peek("awaiting");
      const mover = this.#table.players[awaiting[seq % awaiting.length] ?? -1];
      if (mostCurrent.peek("status") === "finished") {
        this.#meter.tally.matches++;
        if (++matches === this.#plan.matches) return;
        await this.#delaySchedule(this.#pending(performance.now(), this.#table.rematch()));
      } else if (!mover) {
        await this.#delaySchedule(this.#timerFired(mostCurrent, seq));
      } else if (mover.has(seq)) {
        await this.#takeTurn(mover, seq);
      } else {
        const back = mover.client.until(() => mover.has(seq));
        await (mover.away ? this.#delaySchedule(back) : this.#pending(this.#due, back));
      }
    }
  }

  async #takeTurn(mover: TestClient, seq: number): Promise<void> {
    // Chosen ahead of time, so that a bot's thinking is not counted as latency.
    const move = mover.choose();
    const wait = this.#due - performance.now();
    if (wait > 0) await sleep(wait);
    if (this.stopped || mover.away || mover.client.seq !== seq) return;
    const now = performance.now();
    if (wait > 0) this.#meter.tally.lags.push(Math.max(0, now - this.#due));
    // A timer may fire a little early.
    const due = Math.min(this.#due, now);
    await this.#pending(due, this.#send(mover, move, due));
  }

  async #send(mover: TestClient, move: GameTypes["move"], due: number): Promise<void> {
    const { seq } = mover.client;
    const sentAt = performance.now();
    const reply = await mover.client.play(move);
    this.#due += 1000 / this.#plan.rate;
    if (!reply.ok) {
      // If one of the game's timers got in first, the refusal is the right answer.
      if (mover.client.seq === seq) this.#meter.error(reply.error.code);
      if (mover.client.ending) this.stopped = true;
      return this.#delaySchedule(undefined);
    }
    await this.#table.untilAllHave(reply.seq);
    const { tally } = this.#meter;
    tally.moves++;
    if (mover.droppedAt < sentAt) tally.latencies.push(performance.now() - due);
    else await this.#delaySchedule(undefined);
    this.#table.compare();
  }

  async #timerFired(client: TableClient, seq: number): Promise<void> {
    const alarm = setTimeout(() => this.#meter.error("table-stuck"), TIMER_TIMEOUT_MS);
    await client.until(() => client.seq > seq).finally(() => clearTimeout(alarm));
  }

  async #pending(since: number, answer: Promise<void>): Promise<void> {
    this.pendingSince = since;
    await answer.finally(() => {
      this.pendingSince = undefined;
    });
  }

  /** No move is due before `wait` is over. */
  async #delaySchedule(wait: Promise<void> | undefined): Promise<void> {
    await wait;
    this.#due = Math.max(this.#due, performance.now());
  }
}
