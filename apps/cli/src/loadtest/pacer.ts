import { setTimeout as sleep } from "node:timers/promises";
import type { TableClient } from "@matchtable/client";
import type { GameTypes } from "@matchtable/rules";
import type { Meter } from "./meter.ts";
import type { Party } from "./party.ts";
import type { Plan } from "./plan.ts";
import type { Visitor } from "./visitor.ts";

/** Longer than any game's own timer. */
const TIMER_PATIENCE_MS = 60_000;

/**
 * Plays one table's matches to a fixed schedule. A slow answer does not move the schedule, so every move that a
 * stall holds up counts as late. Only waits that are the game's or the test's own doing move it.
 */
export class Pacer {
  /** When the move or rematch that is now awaiting the server was due. */
  owedSince: number | undefined;
  stopped = false;

  readonly #party: Party;
  readonly #plan: Plan;
  readonly #meter: Meter;
  #due = 0;

  constructor(party: Party, plan: Plan, meter: Meter) {
    this.#party = party;
    this.#plan = plan;
    this.#meter = meter;
  }

  /** Resolves when stopped, or after the plan's number of matches. */
  async play(): Promise<void> {
    // A random phase keeps the tables from all moving in the same instant.
    this.#due = performance.now() + (Math.random() * 1000) / this.#plan.rate;
    for (let matches = 0; !this.stopped; ) {
      const foremost = this.#party.foremost();
      const { seq } = foremost;
      const mover = this.#party.players[foremost.peek("awaiting")[0] ?? -1];
      if (foremost.peek("status") === "finished") {
        this.#meter.tally.matches++;
        if (++matches === this.#plan.matches) return;
        await this.#excused(this.#owed(performance.now(), this.#party.rematch()));
      } else if (!mover) {
        await this.#excused(this.#timerFired(foremost, seq));
      } else if (mover.has(seq)) {
        await this.#takeTurn(mover, seq);
      } else {
        const back = mover.client.until(() => mover.has(seq));
        await (mover.away ? this.#excused(back) : this.#owed(this.#due, back));
      }
    }
  }

  async #takeTurn(mover: Visitor, seq: number): Promise<void> {
    // Chosen ahead of time, so that a bot's thinking is not counted as latency.
    const move = mover.choose();
    const wait = this.#due - performance.now();
    if (wait > 0) await sleep(wait);
    if (this.stopped || mover.away || mover.client.seq !== seq) return;
    const now = performance.now();
    if (wait > 0) this.#meter.tally.lags.push(Math.max(0, now - this.#due));
    // A timer may fire a little early.
    const due = Math.min(this.#due, now);
    await this.#owed(due, this.#send(mover, move, due));
  }

  async #send(mover: Visitor, move: GameTypes["move"], due: number): Promise<void> {
    const { seq } = mover.client;
    const sentAt = performance.now();
    const reply = await mover.client.play(move);
    this.#due += 1000 / this.#plan.rate;
    if (!reply.ok) {
      // If one of the game's timers got in first, the refusal is the right answer.
      if (mover.client.seq === seq) this.#meter.error(reply.error.code);
      if (mover.client.ending) this.stopped = true;
      return this.#excused(undefined);
    }
    await this.#party.reach(reply.seq);
    const { tally } = this.#meter;
    tally.moves++;
    if (mover.droppedAt < sentAt) tally.latencies.push(performance.now() - due);
    else await this.#excused(undefined);
    this.#party.compare();
  }

  async #timerFired(client: TableClient, seq: number): Promise<void> {
    const alarm = setTimeout(() => this.#meter.error("table-stuck"), TIMER_PATIENCE_MS);
    await client.until(() => client.seq > seq).finally(() => clearTimeout(alarm));
  }

  async #owed(since: number, answer: Promise<void>): Promise<void> {
    this.owedSince = since;
    await answer.finally(() => {
      this.owedSince = undefined;
    });
  }

  /** No move is due before `wait` is over. */
  async #excused(wait: Promise<void> | undefined): Promise<void> {
    await wait;
    this.#due = Math.max(this.#due, performance.now());
  }
}
