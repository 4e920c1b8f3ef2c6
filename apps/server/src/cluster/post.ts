import type { Inquiry } from "../room/directory.ts";
import { MOVED } from "../table/table.ts";
import type { Presence } from "./redis.ts";
import { INBOX } from "./roster.ts";

type Letter =
  | { readonly id: number; readonly from: string; readonly inquiry: Inquiry }
  | { readonly id: number; readonly answer: object };

/**
 * Carries questions to other processes, and their answers back. Colyseus's own remote calls hang when Redis
 * fails, and cannot be given up early when a process dies.
 */
export class Post {
  readonly #presence: Presence;
  readonly #me: string;
  readonly #awaited = new Map<number, { readonly to: string; readonly settle: (answer: object) => void }>();
  #count = 0;

  constructor(presence: Presence, me: string) {
    this.#presence = presence;
    this.#me = me;
  }

  /** `answer` must not reject. */
  open(answer: (inquiry: Inquiry) => Promise<object>): void {
    this.#presence.onGap(() => this.awaitOnly(new Map()));
    void this.#presence.subscribe(INBOX + this.#me, async (letter: Letter) => {
      if ("answer" in letter) return this.#awaited.get(letter.id)?.settle(letter.answer);
      const reply: Letter = { id: letter.id, answer: await answer(letter.inquiry) };
      await this.#presence.publish(INBOX + letter.from, reply);
    });
  }

  /** Rejects unless letters can reach this process. */
  check(): Promise<void> {
    return this.#presence.confirm(INBOX + this.#me);
  }

  /** With no answer in time it gives `MOVED`, since every question is safe to ask again. */
  ask(to: string, inquiry: Inquiry, waitMs: number): Promise<object> {
    const id = this.#count++;
    return new Promise((resolve) => {
      const settle = (answer: object): void => {
        clearTimeout(timer);
        this.#awaited.delete(id);
        resolve(answer);
      };
      const timer = setTimeout(settle, waitMs, MOVED);
      this.#awaited.set(id, { to, settle });
      const letter: Letter = { id, from: this.#me, inquiry };
      void this.#presence.deliver(INBOX + to, letter).then((heard) => heard || settle(MOVED));
    });
  }

  /** Stops waiting for every process but these. */
  awaitOnly(alive: ReadonlyMap<string, unknown>): void {
    for (const { to, settle } of this.#awaited.values()) if (!alive.has(to)) settle(MOVED);
  }
}
