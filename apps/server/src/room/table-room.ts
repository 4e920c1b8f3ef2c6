import { CLOSE_CODES, type CloseReason, type Reply, type Reservation, refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { BaseRoom, type Client } from "../colyseus/base-room.ts";
import { guardFrames } from "../colyseus/frame-guard.ts";
import { partyTableRequests } from "../party/table-requests.ts";
import type { RoomRequest } from "../placement/placement.ts";
import type { CachedRoom } from "../placement/room-cache.ts";
import { Notifier, type SubscribeRequest } from "../push/notifier.ts";
import { receive, refused } from "../table/intents/receive.ts";
import { type JoinRequest, join, requests } from "../table/intents/requests.ts";
import { mayStay } from "../table/lobby/admission.ts";
import type { Entry } from "../table/log/entry.ts";
import type { Table } from "../table/table.ts";
import { Broadcaster } from "./broadcaster.ts";
import { Connection } from "./connection.ts";

const REQUESTS = { ...requests, ...partyTableRequests };

/** All that a table's room answers. */
export type TableRequests = typeof REQUESTS & {
  join(table: Table, request: JoinRequest): Promise<Reservation | Refusal>;
  wake(table: Table, request: object): Promise<object>;
  subscribe(table: Table, request: SubscribeRequest): Promise<object>;
};

/** A table's sockets. The room is only a cache: Colyseus disposes of it once it has no client and no reservation. */
export class TableRoom extends BaseRoom implements CachedRoom {
  /** Called after everything that is published. */
  onChange: (() => void) | undefined;
  #table!: Table;
  #broadcaster!: Broadcaster;
  #notifier!: Notifier;
  #onGone: () => void = () => {};
  readonly #connections = new Map<Client, Connection>();
  #arrived: readonly Connection[] = [];
  #gathering: NodeJS.Timeout | undefined;
  #closing: Promise<void> | undefined;

  /** `onGone` is called once, as soon as the room stops taking work. */
  open(table: Table, onGone: () => void): void {
    this.#table = table;
    this.#onGone = onGone;
    this.#broadcaster = new Broadcaster(this, table, (client) => this.#connectionOf(client));
    this.#notifier = new Notifier(table);
    guardFrames(this, {
      allow: (client) => this.#connections.get(client)?.mayRead() ?? false,
      yields: (client) => this.#connectionOf(client).socket.yields,
      joined: (client) => this.#arrive(this.#connectionOf(client)),
    });
    this.onMessage("intent", (client, sent: unknown) => this.#receive(this.#connectionOf(client), sent));
    table.listen({
      publish: (entry) => this.#publish(entry),
      publishAside: (entry) => this.#publishAside(entry),
      evict: () => void this.close(),
    });
  }

  async answer({ name, details }: RoomRequest): Promise<object> {
    if (this.#closing) return refusal("table-moved");
    if (name === "join") return this.#join(details as JoinRequest);
    if (name === "wake") return this.#wake();
    if (name === "subscribe") return this.#notifier.subscribe(details as SubscribeRequest);
    if (!Object.hasOwn(REQUESTS, name)) return refusal("no-such-party");
    return REQUESTS[name as keyof typeof REQUESTS](this.#table, details as never);
  }

  connected(): string[] {
    return [...new Set(this.#arrived.map(({ member }) => member))];
  }

  headcount(): number {
    return this.#table.presence.count;
  }

  republish(): void {
    if (!this.#closing) this.#broadcaster.publish(this.#arrived, undefined);
  }

  /** Lets the write under way finish and be acknowledged, then disconnects everyone so that they rejoin. */
  close(): Promise<void> {
    if (!this.#closing) {
      this.#closing = this.#table.close().then(async () => {
        await new Promise(setImmediate);
        clearTimeout(this.#gathering);
        for (const { socket } of this.#connections.values()) socket.flush();
        await Promise.all([this.shutDown(), this.#notifier.stored]);
      });
      this.#onGone();
    }
    return this.#closing;
  }

  override onJoin(client: Client): void {
    const { member } = client.auth as { member: string };
    const { settings } = this.#table.services;
    const tabs = [...this.#connections.values()].filter((connection) => connection.member === member);
    this.#connections.set(client, new Connection(client, member, settings));
    if (tabs[0] && tabs.length >= settings.MAX_TABS) this.#kick(tabs[0], "too-many-tabs");
  }

  override onLeave(client: Client): void {
    const connection = this.#connections.get(client);
    if (!connection) return;
    this.#connections.delete(client);
    connection.dispose();
    if (!connection.arrived) return;
    this.#arrived = this.#arrived.filter((other) => other !== connection);
    this.#table.services.metrics?.clients.dec();
    this.#table.depart(connection.member);
  }

  override onDispose(): void {
    if (this.#table) void this.close();
  }

  #connectionOf(client: Client): Connection {
    return this.#connections.get(client) as Connection;
  }

  async #join(request: JoinRequest): Promise<Reservation | Refusal> {
    const member = await join(this.#table, request);
    if (isRefusal(member)) return member;
    if (this.#closing) return refusal("table-moved");
    return this.reserve({ member: member.id }).catch(() => refusal("table-moved"));
  }

  async #wake(): Promise<object> {
    await this.#table.wake();
    if (this.vacant) await this.close();
    return this.#table.suspended ? refusal("table-suspended") : {};
  }

  #arrive(connection: Connection): void {
    const isMember = this.#table.state.lobby.members.some(({ id }) => id === connection.member);
    const reason = this.#closeReasonFor(connection, isMember);
    if (reason) {
      this.#kick(connection, reason);
      return;
    }
    connection.arrived = true;
    this.#arrived = [...this.#arrived, connection];
    this.#table.services.metrics?.clients.inc();
    this.#table.arrive(connection.member);
    this.#broadcaster.welcome(connection);
  }

  #receive(connection: Connection, sent: unknown): Reply | Promise<Reply> {
    if (connection.intents.take()) return receive(this.#table, connection.member, sent);
    const { MAX_INTENTS_PER_SECOND } = this.#table.services.settings;
    return refused(this.#table, refusal("rate-limited", { limit: MAX_INTENTS_PER_SECOND }));
  }

  #publish(entry: Entry | undefined): void {
    this.#broadcaster.publish(this.#arrived, entry);
    this.onChange?.();
    if (entry) this.#notifier.note(entry);
    if (entry?.type === "open" || entry?.type === "arrange") this.#sendAway(entry);
  }

  /** A patch goes to everyone, so in a crowd those for spectators' doings are gathered into one. */
  #publishAside(entry: Entry | undefined): void {
    const { gatherMs } = this.#table.presence;
    if (gatherMs === 0) {
      this.#publish(entry);
      return;
    }
    this.#broadcaster.sendChat(this.#arrived, entry);
    if (entry?.type === "arrange") this.#sendAway(entry);
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#table.publish();
    }, gatherMs);
  }

  /** Closes the sockets of those whom an entry has left with no place. */
  #sendAway(entry: Extract<Entry, { type: "open" | "arrange" }>): void {
    const { lobby } = this.#table.state;
    // Each is told why on trying to rejoin.
    if (lobby.closed) void this.close();
    const dismissed = entry.type === "arrange" ? entry.dismiss : undefined;
    if (!dismissed && lobby.settings.allowSpectators) return;
    for (const connection of this.#arrived) {
      const reason = this.#closeReasonFor(connection, connection.member !== dismissed);
      // Later, so that someone who asked to leave gets their reply first.
      if (reason) setImmediate(() => this.#kick(connection, reason));
    }
  }

  #closeReasonFor({ member }: Connection, isMember: boolean): CloseReason | undefined {
    if (!isMember) return "removed";
    return mayStay(member, this.#table.state.lobby) ? undefined : "spectators-off";
  }

  #kick({ client, socket }: Connection, reason: CloseReason): void {
    socket.flush();
    this.kickClient(client.sessionId, CLOSE_CODES[reason], reason);
  }
}
