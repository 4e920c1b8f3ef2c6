import { setTimeout as sleep } from "node:timers/promises";
import { refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { Logger } from "pino";
import { isUntrusted } from "../../certificates.ts";
import { processId } from "../../colyseus/matchmaker.ts";
import { PubSub, RoomList, reasonFor, redisAt } from "../../colyseus/redis.ts";
import type { Services } from "../../services.ts";
import { StartError } from "../../settings.ts";
import type { Store } from "../../store/store.ts";
import type { AnswerOthers, LocalRooms, Placement, RoomRequest } from "../placement.ts";
import { Leases, STORELESS_LOAD } from "./leases.ts";
import { reconcile } from "./reconcile.ts";
import { Rpc } from "./rpc.ts";

const RENEW_MS = 1000;
/** A process reconciles whenever it may have been passed over, and this often in any case. */
const RECONCILE_EVERY = 30;
/** Longer than a frozen owner's lease, and shorter than a client waits for an HTTP answer. */
const ASK_MS = 8000;
const RETRY_MS = 50;
/** After this many failures in a row, a process that alone has lost the store hands its tables over. */
const STORE_FAILURES = 3;

/** The code of a request for the process itself. */
const NO_ROOM = "";

const ASK_AGAIN = new Set(["table-moved", "server-stopping"]);

/** This process's part in a cluster: it keeps its lease, and takes each request to the table's owner. */
export class RedisPlacement implements Placement {
  readonly backend: { readonly presence: PubSub; readonly driver: RoomList };
  readonly #redis: ReturnType<typeof redisAt>;
  readonly #log: Logger;
  readonly #store: Store;
  #me!: string;
  #leases!: Leases;
  #rpc!: Rpc;
  #rooms!: LocalRooms;
  /** As of the last renewal. Empty while Redis is away. */
  #loads: ReadonlyMap<string, number> = new Map();
  #timer: NodeJS.Timeout | undefined;
  #renewalsToReconcile = RECONCILE_EVERY;
  #reconciling = false;
  #checkingStore = false;
  #storeFailures = 0;
  #answerOthers: AnswerOthers = async () => refusal("not-found");

  /** Throws `StartError`. */
  static async connect(url: string, services: Services): Promise<RedisPlacement> {
    let cluster: RedisPlacement | undefined;
    try {
      cluster = new RedisPlacement(url, services);
      await cluster.backend.presence.connect();
      return cluster;
    } catch (error) {
      cluster?.backend.presence.shutdown();
      throw cannotStart(error);
    }
  }

  private constructor(url: string, { log, store }: Services) {
    this.#redis = redisAt(url);
    this.backend = { presence: new PubSub(this.#redis), driver: new RoomList(this.#redis) };
    this.#store = store;
    this.#log = log;
  }

  async start(rooms: LocalRooms): Promise<void> {
    this.#me = processId();
    this.#rooms = rooms;
    this.#leases = new Leases(this.#redis, this.#me);
    this.#rpc = new Rpc(this.backend.presence, this.#me);
    this.#rpc.open((request) =>
      request.code === NO_ROOM ? this.#answerOthers(request.name, request.details) : rooms.answer(request),
    );
    await this.#renew().catch((error) => Promise.reject(cannotStart(error)));
    // A Redis that restarted from a snapshot, or a replica in its place, may have kept the lease and lost tables.
    this.#redis.on("ready", () => {
      this.#renewalsToReconcile = 0;
    });
    this.#timer = setTimeout(() => void this.#tick(), RENEW_MS);
    this.#log.info({ process: this.#me }, "joined the cluster");
  }

  get trouble(): Refusal | undefined {
    return this.#loads.has(this.#me) && this.backend.presence.connected
      ? undefined
      : refusal("cluster-unavailable");
  }

  hasRoomElsewhere(limit: number): boolean {
    return [...this.#loads].some(([id, load]) => id !== this.#me && load < limit);
  }

  async route(request: RoomRequest): Promise<object> {
    if (!this.#leases) return refusal("cluster-unavailable");
    const deadline = performance.now() + ASK_MS;
    for (;;) {
      const answer = await this.#askOwner(request, deadline - performance.now());
      if (!isRefusal(answer) || !ASK_AGAIN.has(answer.error.code)) return answer;
      if (performance.now() + RETRY_MS >= deadline) return refusal("table-moved");
      await sleep(RETRY_MS);
    }
  }

  async askOthers(name: string, details: object): Promise<object[]> {
    try {
      // A process may have joined since the last renewal.
      await this.#renew();
    } catch {
      return [refusal("cluster-unavailable")];
    }
    const others = [...this.#loads.keys()].filter((id) => id !== this.#me);
    return Promise.all(others.map((id) => this.#rpc.ask(id, { code: NO_ROOM, name, details }, ASK_MS)));
  }

  answerOthers(answer: AnswerOthers): void {
    this.#answerOthers = answer;
  }

  claim(code: string): Promise<Refusal | undefined> {
    return this.#leases.place(code, "here").then(
      (owner) => (owner === this.#me ? undefined : refusal("table-moved")),
      () => refusal("cluster-unavailable"),
    );
  }

  /** If this fails, requests still come here and are answered, until `reconcile` corrects the leases. */
  release(code: string): void {
    this.#leases.release(code).catch(() => {});
  }

  /** It does not wait, so that a hung Redis cannot hold up a stop. */
  drain(): void {
    this.#leases?.drain().catch(() => {});
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.#leases?.leave().catch(() => {});
    this.backend.presence.shutdown();
  }

  async #askOwner(request: RoomRequest, waitMs: number): Promise<object> {
    // A table that is open here needs no Redis, so its players can come back during an outage.
    if (this.#rooms.has(request.code)) return this.#rooms.answer(request);
    if (this.trouble) return this.trouble;
    const owner = await this.#leases.place(request.code, "anywhere").catch(() => undefined);
    if (owner === undefined) return refusal("cluster-unavailable");
    if (owner === null) return refusal("table-moved");
    return owner === this.#me ? this.#rooms.answer(request) : this.#rpc.ask(owner, request, waitMs);
  }

  async #renew(): Promise<void> {
    await this.#rpc.check();
    const { lapsed, loads, gone } = await this.#leases.renew(this.#storeFailures > 0);
    this.#loads = loads;
    if (lapsed) this.#renewalsToReconcile = 0;
    for (const id of gone) this.backend.driver.forgetProcess(id);
  }

  async #tick(): Promise<void> {
    const wasInTouch = this.#loads.size > 0;
    try {
      await this.#renew();
      if (!wasInTouch) this.#log.info("Redis is back");
    } catch (error) {
      if (wasInTouch) this.#log.error({ reason: reasonFor(error) }, "lost Redis");
      if (this.#timer) this.backend.presence.reconnectAfter(error);
      this.#loads = new Map();
      this.#renewalsToReconcile = 0;
    }
    if (!this.#timer) return;
    this.#timer.refresh();
    this.#rpc.awaitOnly(this.#loads);
    // Not awaited, because a slow store must not cost this process its lease.
    if (--this.#renewalsToReconcile <= 0 && !this.#reconciling) void this.#reconcile();
    if (!this.#checkingStore) void this.#checkStore();
  }

  async #checkStore(): Promise<void> {
    this.#checkingStore = true;
    this.#storeFailures = (await this.#store.answers()) ? 0 : this.#storeFailures + 1;
    this.#checkingStore = false;
    if (this.#storeFailures < STORE_FAILURES || !this.hasRoomElsewhere(STORELESS_LOAD)) return;
    for (const code of this.#rooms.codes) void this.#rooms.evict(code);
  }

  async #reconcile(): Promise<void> {
    this.#reconciling = true;
    this.#renewalsToReconcile = RECONCILE_EVERY;
    if (!(await reconcile(this.#rooms, this.#leases, this.#me))) this.#renewalsToReconcile = 0;
    this.#reconciling = false;
  }
}

function cannotStart(error: unknown): StartError {
  const remedy = isUntrusted(error) ? " Name its authority's file in NODE_EXTRA_CA_CERTS." : "";
  return new StartError(`REDIS_URL: Cannot use Redis: ${reasonFor(error).replace(/\.$/, "")}.${remedy}`);
}
