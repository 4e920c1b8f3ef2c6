import { setTimeout as sleep } from "node:timers/promises";
import type { GameTypes } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Plan } from "../plan.ts";
import type { Meter } from "./meter.ts";
import type { TestClient } from "./test-client.ts";
import type { TestTable } from "./test-table.ts";

/** Longer than any of the server's bots takes to move. A party's table may have some. */
const BOT_TIMEOUT_MS = 60_000;

/**
 * Plays one table's matches to a fixed schedule. A slow answer does not move the schedule, so every move that a
 * stall holds up counts as late. Only waits that the game or the test causes move it.
 */
export class Pacer {
  /** When the move, timer or rematch that is now awaiting the server was due, or will be. */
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
      const mover = this.#table.playerAt(awaiting[seq % awaiting.length]);
      if (mostCurrent.peek("status") === "finished") {
        this.#meter.tally.matches++;
        await this.#pending(performance.now(), this.#table.untilEnded());
        if (++matches === this.#plan.matches || this.stopped) return;
        await this.#delaySchedule(this.#pending(performance.now(), this.#table.rematch()));
      } else if (!mover) {
        await this.#delaySchedule(this.#serverStep(seq));
      } else if (mover.has(seq)) {
        await this.#takeTurn(mover, seq);
      } else {
        const back = mover.client.until(() => mover.has(seq));
        await (mover.away ? this.#delaySchedule(back) : this.#pending(this.#due, back));
      }
    }
  }

  async #takeTurn(mover: TestClient, seq: number): Promise<void> {
    this.#table.note([mover]);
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

  /** Waits for a game's timer, or one of the server's bots. Only the time until a timer is due is excused. */
  async #serverStep(seq: number): Promise<void> {
    const { timer } = games[this.#plan.game];
    // Someone else may hold the only view that shows the deadline.
    await this.#pending(performance.now(), this.#table.untilAllHave(seq));
    if (this.#table.mostCurrent().seq > seq) return;
    const waits = this.#table.noteAll().map(({ client }) => {
      const { seatView } = client;
      return ((seatView && timer?.shownIn?.(seatView)) ?? Number.POSITIVE_INFINITY) - client.now();
    });
    const wait = Math.min(...waits, BOT_TIMEOUT_MS);
    const began = performance.now();
    const due = began + wait;
    const away = this.#table.away > 0;
    const alarm = setTimeout(() => this.#meter.error("table-stuck"), BOT_TIMEOUT_MS + this.#plan.maxStall);
    await this.#pending(due, this.#table.untilAnyHas(seq + 1)).finally(() => clearTimeout(alarm));
    const late = performance.now() - due;
    const dropped = away || this.#table.players.some(({ droppedAt }) => droppedAt >= began);
    // A client's clock runs a little behind the table's, so a punctual timer may seem early.
    if (wait < BOT_TIMEOUT_MS && !dropped) this.#meter.tally.timers.push(Math.max(0, late));
  }

  /** `since` may be long past at a table that is asked for more moves than it can make, which is no stall. */
  async #pending(since: number, answer: Promise<void>): Promise<void> {
    const owedSince = Math.max(since, performance.now());
    this.pendingSince = since;
    await answer.finally(() => {
      this.pendingSince = undefined;
    });
    this.#meter.answered(owedSince);
  }

  /** No move is due before `wait` is over. */
  async #delaySchedule(wait: Promise<void> | undefined): Promise<void> {
    await wait;
    this.#due = Math.max(this.#due, performance.now());
  }
}
