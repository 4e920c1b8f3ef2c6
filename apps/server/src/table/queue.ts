import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { inBackground } from "../background.ts";

/** Never throws or rejects. */
type Job = () => Promise<void>;

/** Runs a table's or a party's jobs one at a time. A spectator's job starts only when no other waits, and in a turn of the background. */
export class Queue {
  readonly #players: Job[] = [];
  readonly #spectators: Job[] = [];
  readonly #limit: number;
  readonly #onFault: (error: unknown) => Refusal;
  closed = false;
  #busy = false;
  #turn: "none" | "asked" | "given" = "none";

  /** `onFault` gives the answer for a job that threw. */
  constructor(limit: number, onFault: (error: unknown) => Refusal) {
    this.#limit = limit;
    this.#onFault = onFault;
  }

  run<Answer>(job: () => Answer | Promise<Answer>, forSpectator = false): Promise<Answer | Refusal> {
    // Counted apart, so that a crowd cannot fill the queue for the players.
    if ((forSpectator ? this.#spectators : this.#players).length >= this.#limit)
      return Promise.resolve(refusal("table-busy", { limit: this.#limit }));
    return new Promise((resolve) => {
      this.add(async () => {
        try {
          resolve(this.closed ? refusal("table-moved") : await job());
        } catch (error) {
          resolve(this.#onFault(error));
        }
      }, forSpectator);
    });
  }

  /** Resolves when the job under way has ended. Those that wait are refused. */
  close(): Promise<void> {
    this.closed = true;
    return new Promise((resolve) => this.add(async () => resolve(), false));
  }

  add(job: Job, forSpectator: boolean): void {
    (forSpectator ? this.#spectators : this.#players).push(job);
    this.#next();
  }

  #next(): void {
    if (this.#busy) return;
    const job = this.#players.shift() ?? this.#spectatorsJob();
    if (!job) return;
    this.#busy = true;
    void job().then(() => {
      this.#busy = false;
      this.#next();
    });
  }

  #spectatorsJob(): Job | undefined {
    if (this.#turn === "given") {
      this.#turn = "none";
      return this.#spectators.shift();
    }
    if (this.#turn === "none" && this.#spectators.length > 0) {
      this.#turn = "asked";
      inBackground(() => {
        this.#turn = "given";
        this.#next();
      });
    }
    return undefined;
  }
}
