/**
 * Colyseus's Redis presence and driver, made to outlast Redis. Colyseus leaves many of their promises unhandled,
 * so that an outage would end the process, and awaits others while a room opens or closes. Nothing of ours
 * depends on those calls, so here they are sent and forgotten.
 */
import { isIP } from "node:net";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { assertFields } from "./private-fields.ts";

assertFields(RedisPresence, ["pub", "sub"]);
assertFields(RedisDriver, ["_concurrentRoomCacheRequest", "_roomCacheRequestByName"]);

const ANSWER_MS = 3000;
const RECONNECT_MS = 250;

function forget(call: Promise<unknown>): true {
  call.catch(() => {});
  return true;
}

/** Not yet connected. While Redis is away its commands fail at once, and none is kept to be sent late. */
export function redisAt(url: string): Redis {
  const { protocol, hostname } = new URL(url);
  const named = protocol === "rediss:" && !isIP(hostname.replace(/^\[|\]$/g, ""));
  return new Redis(url, {
    // ioredis sends no SNI, by which hosted services tell their customers apart.
    ...(named && { tls: { servername: hostname } }),
    lazyConnect: true,
    connectTimeout: ANSWER_MS,
    commandTimeout: ANSWER_MS,
    disconnectTimeout: RECONNECT_MS,
    retryStrategy: () => RECONNECT_MS,
    maxRetriesPerRequest: 0,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    // The presence subscribes again by itself, and unlike ioredis it handles a failure to.
    autoResubscribe: false,
    // A connection that closed while ioredis was introducing itself would pass for ready, and never be made again.
    disableClientInfo: true,
  });
}

/** Why Redis failed. The error itself must not be logged, since it holds the command and so perhaps the password. */
export function reasonFor(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code) return `the connection failed (${code})`;
  if (/maxRetriesPerRequest|enableOfflineQueue/.test(message)) return "the connection closed";
  return /^(NOAUTH|WRONGPASS)/.test(message) ? "it refused the user name or password" : message;
}

export class PubSub extends RedisPresence {
  /** Connects both its connections, and throws the first error of either. */
  async connect(): Promise<void> {
    for (const connection of [this.pub, this.sub]) {
      // `connect` itself says only that the connection closed.
      await new Promise((resolve, reject) =>
        connection.once("error", reject).connect().then(resolve, reject),
      );
    }
  }

  /** After an outage its two connections come back one by one. */
  get connected(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** A connection whose other end has vanished never closes by itself. */
  reconnectAfter(error: unknown): void {
    if ((error as Error).message !== "Command timed out") return;
    for (const connection of [this.pub, this.sub])
      if (connection.status === "ready") connection.disconnect(true);
  }

  /** Resolves once Redis confirms that messages on `topic` reach this process. */
  async confirm(topic: string): Promise<void> {
    await this.sub.subscribe(topic);
  }

  /** Calls `listener` whenever messages may have been missed. */
  onGap(listener: () => void): void {
    this.sub.on("ready", listener);
  }

  /** `publish`, but it says whether anyone was listening. */
  deliver(topic: string, data: unknown): Promise<boolean> {
    return this.pub.publish(topic, JSON.stringify(data)).then(
      (listeners) => listeners > 0,
      () => false,
    );
  }

  override async publish(topic: string, data: unknown): Promise<void> {
    forget(super.publish(topic, data));
  }

  override async subscribe(...call: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    forget(super.subscribe(...call));
    return this;
  }

  override async unsubscribe(...call: Parameters<RedisPresence["unsubscribe"]>): Promise<this> {
    forget(super.unsubscribe(...call));
    return this;
  }

  override async hset(key: string, field: string, value: string): Promise<boolean> {
    return forget(super.hset(key, field, value));
  }

  override async hdel(key: string, field: string): Promise<boolean> {
    return forget(super.hdel(key, field));
  }

  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

export class RoomList extends RedisDriver {
  /** Removes all that Colyseus recorded of a process that has died. */
  forgetProcess(id: string): void {
    void Promise.all([this.cleanup(id), matchMaker.stats.excludeProcess(id)]);
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    return forget(super.persist(room));
  }

  override async update(...call: Parameters<RedisDriver["update"]>): Promise<boolean> {
    return forget(super.update(...call));
  }

  override async remove(roomId: string): Promise<boolean> {
    return forget(super.remove(roomId));
  }

  override async cleanup(processId: string): Promise<void> {
    await super.cleanup(processId).catch(() => {
      // The driver would give every later caller this failed read.
      Object.assign(this, { _concurrentRoomCacheRequest: undefined, _roomCacheRequestByName: {} });
    });
  }
}
