import { matchMaker } from "@colyseus/core";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import type { Cluster } from "../cluster/cluster.ts";
import { newCode } from "../secrets.ts";
import type { Services } from "../services.ts";
import { isShared, type SharedStore } from "../store/shared-store.ts";
import { Conflict } from "../store/store.ts";
import { type Entry, encodeEntry } from "../table/entry.ts";
import { DamagedLog, SUSPENDED } from "../table/log.ts";
import { MOVED, STORE_FAILED, Table } from "../table/table.ts";
import { type Answer, type Details, type Question, TableRoom } from "./table-room.ts";

const ROOM_NAME = "table";
const TRIES = 5;

export const NO_SUCH_TABLE = refuse("no-such-table", "There is no table with that code.");
export const STOPPING = refuse("server-stopping", "The server is restarting. Try again in a moment.");

/** A question for a table, as it travels between processes. */
export interface Inquiry {
  readonly code: string;
  readonly name: Question;
  readonly details: Details<Question>;
}

/** Finds a table's room by code, rebuilding it from the log when it has none. */
export class Directory {
  readonly #services: Services;
  readonly #shared: SharedStore | undefined;
  readonly #cluster: Cluster | undefined;
  /** Promises, so that people racing to revive a table share one room. */
  readonly #rooms = new Map<string, Promise<TableRoom | Refusal>>();
  readonly #closing = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(services: Services, cluster?: Cluster) {
    this.#services = services;
    this.#shared = isShared(services.store) ? services.store : undefined;
    this.#cluster = cluster;
    matchMaker.defineRoomType(ROOM_NAME, TableRoom);
  }

  get codes(): string[] {
    return [...this.#rooms.keys()];
  }

  /** Whether the table's room is here, if only opening or closing. */
  has(code: string): boolean {
    return this.#rooms.has(code) || this.#closing.has(code);
  }

  /** `codes`, once the rooms that are now opening have opened or failed. */
  async opened(): Promise<string[]> {
    const { codes } = this;
    const rooms = await Promise.all(this.#rooms.values());
    return codes.filter((_, index) => !isRefusal(rooms[index]));
  }

  /** Why this process cannot serve just now, if it cannot. */
  async trouble(): Promise<Refusal | undefined> {
    if (this.#stopped) return STOPPING;
    return this.#cluster?.trouble ?? ((await this.reachesStore()) ? undefined : STORE_FAILED);
  }

  async reachesStore(): Promise<boolean> {
    return this.#shared?.answers() ?? true;
  }

  /** Stores a table's first entry under a fresh code. */
  async create(entry: Entry): Promise<string | Refusal> {
    const { store, settings, log } = this.#services;
    if (this.#cluster?.trouble) return this.#cluster.trouble;
    if (this.#rooms.size >= settings.MAX_TABLES && !this.#cluster?.hasRoomElsewhere(settings.MAX_TABLES)) {
      return refuse("server-full", `This server is at its limit of ${settings.MAX_TABLES} tables in use.`);
    }
    for (let tries = 1; !this.#stopped; tries++) {
      const code = newCode();
      try {
        await store.append({ code, seq: 1, data: encodeEntry(entry), opens: true });
        log.info({ table: code }, "table created");
        return code;
      } catch (err) {
        if (err instanceof Conflict && tries < TRIES) continue;
        log.error({ err }, "could not store a new table");
        return STORE_FAILED;
      }
    }
    return STOPPING;
  }

  /** Asks the table, on whichever process has it. */
  ask<Name extends Question>(code: string, name: Name, details: Details<Name>): Promise<Answer<Name>> {
    const inquiry = { code, name, details };
    return (this.#cluster?.ask(inquiry) ?? this.answer(inquiry)) as Promise<Answer<Name>>;
  }

  /** Asks the table on this process, and gives `MOVED` if another has it. Never rejects. */
  async answer({ code, name, details }: Inquiry): Promise<object> {
    try {
      const open = this.#shared && (await this.#rooms.get(code));
      if (isRefusal(open)) return open;
      // A process that was frozen or cut off would otherwise answer from a stale copy, and might turn a member away.
      if (open) await this.evictTakenOver([code]);
      for (let tries = 1; !this.#stopped; tries++) {
        const room = await this.#room(code);
        if (isRefusal(room)) return room;
        const answer = await room.answer(name, details);
        if (answer !== MOVED || tries === TRIES) return answer;
      }
      return STOPPING;
    } catch (err) {
      return this.#failure(code, err);
    }
  }

  /** Closes a room whose table belongs on another process, so that its people rejoin there. */
  async evict(code: string): Promise<void> {
    const room = await this.#rooms.get(code);
    if (!room || isRefusal(room)) return;
    this.#services.log.warn({ table: code }, "leaving a table to another process");
    void room.close();
  }

  async evictTakenOver(codes: readonly string[]): Promise<void> {
    const taken = (await this.#shared?.takenOver(codes)) ?? [];
    await Promise.all(taken.map((code) => this.evict(code)));
  }

  async close(): Promise<void> {
    this.#stopped = true;
    this.#cluster?.drain();
    for (const room of await Promise.all(this.#rooms.values())) if (!isRefusal(room)) void room.close();
    await Promise.all(this.#closing.values());
  }

  #room(code: string): Promise<TableRoom | Refusal> {
    let room = this.#rooms.get(code);
    if (!room) {
      room = this.#revive(code).catch((err) => this.#failure(code, err));
      this.#rooms.set(code, room);
      void room.then((outcome) => {
        if (!isRefusal(outcome)) return;
        this.#rooms.delete(code);
        this.#cluster?.release(code);
      });
    }
    return room;
  }

  async #revive(code: string): Promise<TableRoom | Refusal> {
    const { store, metrics } = this.#services;
    // The last room must have saved its clock before this one reads it.
    await this.#closing.get(code);
    const elsewhere = await this.#cluster?.claim(code);
    if (elsewhere) return elsewhere;
    await this.#shared?.takeOver(code);
    const log = await store.load(code);
    if (!log) return NO_SUCH_TABLE;
    const table = new Table(log, this.#services);
    const { roomId } = await matchMaker.handleCreateRoom(ROOM_NAME, {});
    const room = matchMaker.getLocalRoomById(roomId) as TableRoom;
    room.open(table, () => {
      metrics?.tables.dec();
      this.#rooms.delete(code);
      this.#closing.set(
        code,
        this.#letGo(code, room).finally(() => this.#closing.delete(code)),
      );
    });
    metrics?.tables.inc();
    return room;
  }

  async #letGo(code: string, room: TableRoom): Promise<void> {
    await room.close();
    if (!this.#cluster) return;
    // This waits behind the room's last write, its clock, which the next owner must find.
    await this.#services.store.touch(code, 0).catch(() => {});
    this.#cluster.release(code);
  }

  #failure(code: string, err: unknown): Refusal {
    this.#services.log.error({ table: code, err }, "could not load a table");
    return err instanceof DamagedLog ? SUSPENDED : STORE_FAILED;
  }
}
