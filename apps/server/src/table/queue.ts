import { inBackground } from "../background.ts";

/** Never throws or rejects. */
type Job = () => Promise<void>;

/** Runs a table's jobs one at a time. A spectator's job starts only when no other waits, and in a turn of the background. */
export class Queue {
  readonly #players: Job[] = [];
  readonly #spectators: Job[] = [];
  #busy = false;
  #turn: "none" | "asked" | "given" = "none";

  /** Counted apart, so that a crowd cannot fill the queue for the players. */
  waiting(forSpectator: boolean): number {
    return (forSpectator ? this.#spectators : this.#players).length;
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
