import {
  type PushMessage,
  refusal,
  SUBSCRIPTIONS_PER_SEAT,
  type Subscription,
  seatOf,
} from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { hashToken } from "../secrets.ts";
import type { TableContext } from "../table/intents/live-table.ts";
import { memberWith } from "../table/intents/requests.ts";
import { memberByToken, seatTokens } from "../table/lobby/admission.ts";
import type { Entry } from "../table/log/entry.ts";
import { awaitingOf, statusOf, type TableState } from "../table/log/state.ts";
import type { Outgoing } from "./delivery.ts";

/** How long a connected page has to say that it is on screen. A phone's hidden page may keep its socket and say nothing. */
const SEEN_WITHIN_MS = 3000;
const TTL_SECONDS = { live: 3600, slow: 14 * 86_400 };

export interface SubscribeRequest {
  readonly tokenHash?: string;
  readonly subscription: Subscription;
}

/** It is also the notification's topic, so it has 32 characters and tells the push service nothing. */
export function subscriptionId(tokenHash: string, endpoint: string): string {
  return hashToken(`${tokenHash} ${endpoint}`).slice(0, 32);
}

/** The start of the turn or wait for which a person is awaited, if they are. */
function awaitedFrom(state: TableState, tokenHash: string): string | undefined {
  const { play, lobby } = state;
  if (!play || !awaitingOf(state).includes(seatTokens(lobby).indexOf(tokenHash))) return undefined;
  return `${play.status.turn} ${play.turnAt}`;
}

/** Decides whom a table notifies, and leaves the notifications in the store. No move waits for it. */
export class Notifier {
  /** Resolves when all that was noted so far is in the store. */
  stored: Promise<unknown> = Promise.resolve();
  readonly #table: TableContext;
  #last: TableState;
  /** Token hashes. Undefined until they are first needed. */
  #subscribers: Set<string> | undefined;

  constructor(table: TableContext) {
    this.#table = table;
    this.#last = table.state;
  }

  async subscribe({ subscription, ...bearer }: SubscribeRequest): Promise<object | Refusal> {
    const { state, services } = this.#table;
    const member = memberWith(this.#table, bearer);
    if (isRefusal(member)) return member;
    if (seatOf(state.lobby.seats, member.id) === undefined) return refusal("not-seated");
    const { tokenHash } = member;
    const saved = this.stored.then(async () => {
      await services.store.subscriptions.save(
        { code: state.code, tokenHash },
        subscriptionId(tokenHash, subscription.endpoint),
        JSON.stringify(subscription),
        SUBSCRIPTIONS_PER_SEAT,
      );
      this.#subscribers?.add(tokenHash);
    });
    this.stored = saved.catch(() => {});
    return saved.then(() => ({}));
  }

  /** Call it after every entry. */
  note(entry: Entry): void {
    const { state, services } = this.#table;
    const before = this.#last;
    this.#last = state;
    const matters = state.play || (entry.type === "arrange" && entry.dismiss);
    if (!matters || this.#subscribers?.size === 0) return;
    this.stored = this.stored
      .then(async () => {
        this.#subscribers ??= new Set(await services.store.subscriptions.subscribersAt(state.code));
        await Promise.all([...this.#subscribers].map((one) => this.#follow(one, before, state, entry)));
      })
      .catch((err) => services.log.warn({ table: state.code, err }, "could not store a notification"));
  }

  async #follow(tokenHash: string, before: TableState, state: TableState, { by }: Entry): Promise<void> {
    const { presence, services } = this.#table;
    const { subscriptions } = services.store;
    const { code, seq, lobby } = state;
    const subscriber = { code, tokenHash };
    const member = memberByToken(tokenHash, lobby);
    if (!member) {
      this.#subscribers?.delete(tokenHash);
      return subscriptions.remove(subscriber);
    }
    const [was, is] = [before, state].map((each) => awaitedFrom(each, tokenHash));
    const ends = statusOf(before) === "playing" && statusOf(state) === "finished";
    const finished = ends && seatOf(lobby.seats, member.id) !== undefined;
    if (member.id === by || !(finished || is)) return was ? subscriptions.cancel(subscriber, seq) : undefined;
    if (!finished && is === was) return;
    const message: PushMessage = { type: finished ? "finished" : "turn", code, game: lobby.game };
    const outgoing: Outgoing = {
      payload: JSON.stringify(message),
      ttlSeconds: TTL_SECONDS[lobby.settings.slow ? "slow" : "live"],
    };
    const sendAt = Date.now() + (presence.here(member.id) ? SEEN_WITHIN_MS : 0);
    await subscriptions.schedule(subscriber, seq, JSON.stringify(outgoing), sendAt);
  }
}
