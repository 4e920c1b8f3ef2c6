import type { Reply } from "@matchtable/protocol";
import { refuse } from "@matchtable/rules";
import type { Line } from "./line.ts";
import { randomHex } from "./random-hex.ts";

interface Waiting {
  readonly intent: object;
  readonly settle: (reply: Reply) => void;
}

/** Sends intents one at a time, in order, and again under the same id whenever a line ends before the reply. */
export class Outbox {
  readonly #waiting: Waiting[] = [];
  readonly #prefix = randomHex(5);
  #count = 0;
  #line: Line | undefined;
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
      return Promise.resolve({ ok: false, ...refuse("bad-intent", "An intent must be plain data.") });
    }
    return new Promise((settle) => {
      this.#waiting.push({ intent: { id: this.#prefix + (this.#count++).toString(36), ...intent }, settle });
      void this.#drain();
    });
  }

  use(line: Line): void {
    this.#line = line;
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
    for (let next = this.#waiting[0]; next && this.#line; next = this.#waiting[0]) {
      const line = this.#line;
      const reply = await line.request(next.intent);
      if (reply) this.#waiting.shift()?.settle(reply);
      else if (this.#line === line) this.#line = undefined;
    }
    this.#sending = false;
  }
}
