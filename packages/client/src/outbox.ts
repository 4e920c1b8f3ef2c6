import type { Reply } from "@matchtable/protocol";
import type { Connection } from "./connection.ts";
import { randomHex } from "./random-hex.ts";
import { refusal } from "./refusals.ts";

interface Waiting {
  readonly intent: object;
  readonly settle: (reply: Reply) => void;
}

/** Sends intents one at a time, in order, and again under the same id whenever a connection ends before the reply. */
export class Outbox {
  readonly #waiting: Waiting[] = [];
  readonly #prefix = randomHex(5);
  #count = 0;
  #connection: Connection | undefined;
  #sending = false;
  #final: Reply | undefined;

  get size(): number {
    return this.#waiting.length;
  }

  send(intent: object): Promise<Reply> {
    if (this.#final) return Promise.resolve(this.#final);
    try {
      JSON.stringify(intent);
    } catch {
      // The SDK could not encode it either, and it would be retried for ever.
      return Promise.resolve({ ok: false, ...refusal("bad-intent.not-plain-data") });
    }
    return new Promise((settle) => {
      this.#waiting.push({ intent: { id: this.#prefix + (this.#count++).toString(36), ...intent }, settle });
      void this.#drain();
    });
  }

  use(connection: Connection): void {
    this.#connection = connection;
    void this.#drain();
  }

  /** Answers everything waiting, and everything sent later, with `reply`. */
  close(reply: Reply): void {
    this.#final = reply;
    for (const { settle } of this.#waiting.splice(0)) settle(reply);
  }

  async #drain(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    for (let next = this.#waiting[0]; next && this.#connection; next = this.#waiting[0]) {
      const connection = this.#connection;
      const reply = await connection.request(next.intent);
      if (reply) this.#waiting.shift()?.settle(reply);
      else if (this.#connection === connection) this.#connection = undefined;
    }
    this.#sending = false;
  }
}
