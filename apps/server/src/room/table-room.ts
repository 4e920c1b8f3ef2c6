import { type Client, CloseCode, matchMaker, Room } from "@colyseus/core";
import { FAREWELLS, type Farewell, type Reply, type Reservation } from "@matchtable/protocol";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { mayStay } from "../table/admission.ts";
import { desk, type Entrance, enter } from "../table/desk.ts";
import type { Entry } from "../table/entry.ts";
import { receive, refused } from "../table/intake.ts";
import { MOVED, type Table } from "../table/table.ts";
import { Broadcaster } from "./broadcaster.ts";
import { cancelReservations, guardFrames, useState } from "./colyseus-traps.ts";
import { Guest } from "./guest.ts";

type Desk = typeof desk & { join(table: Table, entrance: Entrance): Promise<Reservation | Refusal> };

export type Question = keyof Desk;
export type Details<Name extends Question> = Parameters<Desk[Name]>[1];
export type Answer<Name extends Question> = Awaited<ReturnType<Desk[Name]>> | Refusal;

/** A table's sockets. The room is only a cache: Colyseus disposes of it once it has no client and no reservation. */
export class TableRoom extends Room {
  #table!: Table;
  #broadcaster!: Broadcaster;
  #onGone: () => void = () => {};
  readonly #guests = new Map<Client, Guest>();
  #arrived: readonly Guest[] = [];
  #closing: Promise<void> | undefined;

  override onCreate(): Promise<void> {
    return this.setPrivate(true);
  }

  /** `onGone` is called once, as soon as the room stops taking work. */
  open(table: Table, onGone: () => void): void {
    this.#table = table;
    this.#onGone = onGone;
    this.#broadcaster = new Broadcaster(this, table);
    useState(this, this.#broadcaster.schema, (client) => this.#broadcaster.aim(this.#guestOf(client)));
    guardFrames(this, {
      allow: (client) => this.#guests.get(client)?.mayRead() ?? false,
      joined: (client) => this.#arrive(this.#guestOf(client)),
    });
    this.onMessage("intent", (client, sent: unknown) => this.#receive(this.#guestOf(client), sent));
    table.showTo({ publish: (entry) => this.#publish(entry), evict: () => void this.close() });
  }

  async answer<Name extends Question>(name: Name, details: Details<Name>): Promise<Answer<Name>> {
    if (this.#closing) return MOVED;
    if (name === "join") return (await this.#reserve(details as Entrance)) as Answer<Name>;
    const ask = desk[name as keyof typeof desk] as (table: Table, details: object) => unknown;
    return (await ask(this.#table, details)) as Answer<Name>;
  }

  /** Lets the write in hand finish and be acknowledged, then sends everyone off to rejoin. */
  close(): Promise<void> {
    if (!this.#closing) {
      this.#closing = this.#table.close().then(async () => {
        await new Promise(setImmediate);
        cancelReservations(this);
        await this.disconnect(CloseCode.SERVER_SHUTDOWN);
      });
      this.#onGone();
    }
    return this.#closing;
  }

  override onJoin(client: Client): void {
    const { member } = client.auth as { member: string };
    const { settings } = this.#table.services;
    const tabs = [...this.#guests.values()].filter((guest) => guest.member === member);
    this.#guests.set(client, new Guest(client, member, settings));
    if (tabs[0] && tabs.length >= settings.MAX_TABS) this.#sendOff(tabs[0], "too-many-tabs");
  }

  override onLeave(client: Client): void {
    const guest = this.#guests.get(client);
    if (!guest) return;
    this.#guests.delete(client);
    guest.dispose();
    if (!guest.arrived) return;
    this.#arrived = this.#arrived.filter((other) => other !== guest);
    this.#table.services.metrics?.clients.dec();
    this.#table.depart(guest.member);
  }

  override onDispose(): void {
    if (this.#table) void this.close();
  }

  #guestOf(client: Client): Guest {
    return this.#guests.get(client) as Guest;
  }

  async #reserve(entrance: Entrance): Promise<Reservation | Refusal> {
    const member = await enter(this.#table, entrance);
    if (isRefusal(member)) return member;
    if (this.#closing) return MOVED;
    return matchMaker
      .reserveSeatFor(Reflect.get(this, "_listing"), {}, { member: member.id })
      .catch(() => MOVED);
  }

  #arrive(guest: Guest): void {
    const farewell = this.#farewellFor(guest);
    if (farewell) {
      this.#sendOff(guest, farewell);
      return;
    }
    guest.arrived = true;
    this.#arrived = [...this.#arrived, guest];
    this.#table.services.metrics?.clients.inc();
    this.#table.arrive(guest.member);
    this.#broadcaster.welcome(guest);
  }

  #receive(guest: Guest, sent: unknown): Reply | Promise<Reply> {
    if (guest.intents.take()) return receive(this.#table, guest.member, sent);
    const { MAX_INTENTS_PER_SECOND } = this.#table.services.settings;
    return refused(
      this.#table,
      refuse("rate-limited", `Send at most ${MAX_INTENTS_PER_SECOND} intents a second.`),
    );
  }

  #publish(entry: Entry | undefined): void {
    this.#broadcaster.publish(this.#arrived, entry);
    if (entry?.type !== "open" && !(entry?.type === "arrange" && (entry.set || entry.dismiss))) return;
    for (const guest of this.#arrived) {
      const farewell = this.#farewellFor(guest);
      // Later, so that someone who asked to leave gets their reply first.
      if (farewell) setImmediate(() => this.#sendOff(guest, farewell));
    }
  }

  #farewellFor({ member }: Guest): Farewell | undefined {
    const { lobby } = this.#table.state;
    if (!lobby.members.some(({ id }) => id === member)) return "removed";
    return mayStay(member, lobby) ? undefined : "spectators-off";
  }

  #sendOff({ client }: Guest, farewell: Farewell): void {
    this.kickClient(client.sessionId, FAREWELLS[farewell], farewell);
  }
}
