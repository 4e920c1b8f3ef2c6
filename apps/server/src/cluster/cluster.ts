import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import type { Logger } from "pino";
import { type Directory, type Inquiry, STOPPING } from "../room/directory.ts";
import { StartError } from "../settings.ts";
import { MOVED } from "../table/table.ts";
import { audit } from "./audit.ts";
import { Post } from "./post.ts";
import { Driver, Presence, reasonFor, redisAt } from "./redis.ts";
import { AILING_LOAD, Roster } from "./roster.ts";

const BEAT_MS = 1000;
/** A process audits whenever it may have been passed over, and this often in any case. */
const AUDIT_BEATS = 30;
/** Longer than a frozen owner's lease, and shorter than a client waits for an HTTP answer. */
const ASK_MS = 8000;
const RETRY_MS = 50;
/** After this many failures in a row, a process that alone has lost the store hands its tables over. */
const STORE_FAILURES = 3;

const NO_REDIS = refuse(
  "cluster-unavailable",
  "The servers cannot reach each other just now. Nothing is lost; try again in a moment.",
);
const ASK_AGAIN = new Set([MOVED.error.code, STOPPING.error.code]);

/** This process's part in a cluster: it keeps its lease, and takes each question to the table's owner. */
export class Cluster {
  readonly presence: Presence;
  readonly driver: Driver;
  readonly #redis: ReturnType<typeof redisAt>;
  readonly #log: Logger;
  #me!: string;
  #roster!: Roster;
  #post!: Post;
  #directory!: Directory;
  /** As of the last renewal. Empty while Redis is away. */
  #loads: ReadonlyMap<string, number> = new Map();
  #timer: NodeJS.Timeout | undefined;
  #beatsToAudit = AUDIT_BEATS;
  #auditing = false;
  #checkingStore = false;
  #storeFailures = 0;

  /** Throws `StartError`. */
  static async connect(url: string, log: Logger): Promise<Cluster> {
    let cluster: Cluster | undefined;
    try {
      cluster = new Cluster(url, log);
      await cluster.presence.connect();
      return cluster;
    } catch (error) {
      cluster?.presence.shutdown();
      throw cannotStart(error);
    }
  }

  private constructor(url: string, log: Logger) {
    this.#redis = redisAt(url);
    this.presence = new Presence(this.#redis);
    this.driver = new Driver(this.#redis);
    this.#log = log;
  }

  /** Starts taking tables, so the matchmaker must be up and the port open. Throws `StartError`. */
  async join(directory: Directory): Promise<void> {
    this.#me = matchMaker.processId;
    this.#directory = directory;
    this.#roster = new Roster(this.#redis, this.#me);
    this.#post = new Post(this.presence, this.#me);
    this.#post.open((inquiry) => directory.answer(inquiry));
    await this.#renew().catch((error) => Promise.reject(cannotStart(error)));
    // A Redis that restarted from a snapshot, or a replica in its place, may have kept the lease and lost tables.
    this.#redis.on("ready", () => {
      this.#beatsToAudit = 0;
    });
    this.#timer = setTimeout(() => void this.#beat(), BEAT_MS);
    this.#log.info({ process: this.#me }, "joined the cluster");
  }

  /** Why this process cannot place a table just now, if it cannot. */
  get trouble(): Refusal | undefined {
    return this.#loads.has(this.#me) && this.#redis.status === "ready" ? undefined : NO_REDIS;
  }

  /** Whether another process has fewer than `limit` tables. */
  hasRoomElsewhere(limit: number): boolean {
    return [...this.#loads].some(([id, load]) => id !== this.#me && load < limit);
  }

  async ask(inquiry: Inquiry): Promise<object> {
    if (!this.#roster) return NO_REDIS;
    const deadline = performance.now() + ASK_MS;
    for (;;) {
      const answer = await this.#askOwner(inquiry, deadline - performance.now());
      if (!isRefusal(answer) || !ASK_AGAIN.has(answer.error.code)) return answer;
      if (performance.now() + RETRY_MS >= deadline) return MOVED;
      await sleep(RETRY_MS);
    }
  }

  /** Undefined if this process may open the table's room. */
  claim(code: string): Promise<Refusal | undefined> {
    return this.#roster.place(code, "here").then(
      (owner) => (owner === this.#me ? undefined : MOVED),
      () => NO_REDIS,
    );
  }

  /** If this fails, questions still come here and are answered, until an audit mends the roster. */
  release(code: string): void {
    this.#roster.release(code).catch(() => {});
  }

  /** Has the others stop sending new tables here. It does not wait, so that a hung Redis cannot hold up a stop. */
  drain(): void {
    this.#roster?.drain().catch(() => {});
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.#roster?.leave().catch(() => {});
    this.presence.shutdown();
  }

  async #askOwner(inquiry: Inquiry, waitMs: number): Promise<object> {
    // A table that is open here needs no Redis, so its players can come back during an outage.
    if (this.#directory.has(inquiry.code)) return this.#directory.answer(inquiry);
    if (this.trouble) return this.trouble;
    const owner = await this.#roster.place(inquiry.code, "anywhere").catch(() => undefined);
    if (owner === undefined) return NO_REDIS;
    if (owner === null) return MOVED;
    return owner === this.#me ? this.#directory.answer(inquiry) : this.#post.ask(owner, inquiry, waitMs);
  }

  async #renew(): Promise<void> {
    await this.#post.check();
    const { lapsed, loads, gone } = await this.#roster.renew(this.#storeFailures > 0);
    this.#loads = loads;
    if (lapsed) this.#beatsToAudit = 0;
    for (const id of gone) void Promise.all([this.driver.cleanup(id), matchMaker.stats.excludeProcess(id)]);
  }

  async #beat(): Promise<void> {
    const wasInTouch = this.#loads.size > 0;
    try {
      await this.#renew();
      if (!wasInTouch) this.#log.info("Redis is back");
    } catch (error) {
      if (wasInTouch) this.#log.error({ reason: reasonFor(error) }, "lost Redis");
      if (this.#timer) this.presence.reconnectAfter(error);
      this.#loads = new Map();
      this.#beatsToAudit = 0;
    }
    if (!this.#timer) return;
    this.#timer.refresh();
    this.#post.awaitOnly(this.#loads);
    // Not awaited, because a slow store must not cost this process its lease.
    if (--this.#beatsToAudit <= 0 && !this.#auditing) void this.#audit();
    if (!this.#checkingStore) void this.#checkStore();
  }

  async #checkStore(): Promise<void> {
    this.#checkingStore = true;
    this.#storeFailures = (await this.#directory.reachesStore()) ? 0 : this.#storeFailures + 1;
    this.#checkingStore = false;
    if (this.#storeFailures < STORE_FAILURES || !this.hasRoomElsewhere(AILING_LOAD)) return;
    for (const code of this.#directory.codes) void this.#directory.evict(code);
  }

  async #audit(): Promise<void> {
    this.#auditing = true;
    this.#beatsToAudit = AUDIT_BEATS;
    if (!(await audit(this.#directory, this.#roster, this.#me))) this.#beatsToAudit = 0;
    this.#auditing = false;
  }
}

function cannotStart(error: unknown): StartError {
  return new StartError(`REDIS_URL: Cannot use Redis: ${reasonFor(error).replace(/\.$/, "")}.`);
}
