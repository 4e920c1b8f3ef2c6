import { refusal } from "@matchtable/protocol";
import type { PubSub } from "../../colyseus/redis.ts";
import type { RoomRequest } from "../placement.ts";
import { INBOX } from "./leases.ts";

/** Processes of different releases exchange these during an upgrade, so the field names stay. */
type Message =
  | { readonly id: number; readonly from: string; readonly inquiry: RoomRequest }
  | { readonly id: number; readonly answer: object };

/**
 * Carries requests to other processes, and their answers back. Colyseus's own remote calls hang when Redis
 * fails, and cannot be given up early when a process dies.
 */
export class Rpc {
  readonly #pubSub: PubSub;
  readonly #me: string;
  readonly #awaited = new Map<number, { readonly to: string; readonly settle: (answer: object) => void }>();
  #count = 0;

  constructor(pubSub: PubSub, me: string) {
    this.#pubSub = pubSub;
    this.#me = me;
  }

  /** `answer` must not reject. */
  open(answer: (request: RoomRequest) => Promise<object>): void {
    this.#pubSub.onGap(() => this.awaitOnly(new Map()));
    void this.#pubSub.subscribe(INBOX + this.#me, async (message: Message) => {
      if ("answer" in message) return this.#awaited.get(message.id)?.settle(message.answer);
      const reply: Message = { id: message.id, answer: await answer(message.inquiry) };
      await this.#pubSub.publish(INBOX + message.from, reply);
    });
  }

  /** Rejects unless messages can reach this process. */
  check(): Promise<void> {
    return this.#pubSub.confirm(INBOX + this.#me);
  }

  /** With no answer in time it refuses as `table-moved`, since every request is safe to ask again. */
  ask(to: string, request: RoomRequest, waitMs: number): Promise<object> {
    const id = this.#count++;
    return new Promise((resolve) => {
      const settle = (answer: object): void => {
        clearTimeout(timer);
        this.#awaited.delete(id);
        resolve(answer);
      };
      const timer = setTimeout(settle, waitMs, refusal("table-moved"));
      this.#awaited.set(id, { to, settle });
      const message: Message = { id, from: this.#me, inquiry: request };
      void this.#pubSub.deliver(INBOX + to, message).then((heard) => heard || settle(refusal("table-moved")));
    });
  }

  /** Stops waiting for every process but these. */
  awaitOnly(alive: ReadonlyMap<string, unknown>): void {
    for (const { to, settle } of this.#awaited.values()) if (!alive.has(to)) settle(refusal("table-moved"));
  }
}
