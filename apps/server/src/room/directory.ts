import { matchMaker } from "@colyseus/core";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { newCode } from "../secrets.ts";
import type { Services } from "../services.ts";
import { Conflict } from "../store/store.ts";
import { type Entry, encodeEntry } from "../table/entry.ts";
import { DamagedLog, SUSPENDED } from "../table/log.ts";
import { MOVED, STORE_FAILED, Table } from "../table/table.ts";
import { type Answer, type Details, type Question, TableRoom } from "./table-room.ts";

const ROOM_NAME = "table";
const TRIES = 5;

export const NO_SUCH_TABLE = refuse("no-such-table", "There is no table with that code.");
const STOPPING = refuse("server-stopping", "The server is restarting. Try again in a moment.");

/** Finds a table's room by code, rebuilding it from the log when it has none. */
export class Directory {
  readonly #services: Services;
  /** Promises, so that people racing to revive a table share one room. */
  readonly #rooms = new Map<string, Promise<TableRoom | Refusal>>();
  readonly #closing = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(services: Services) {
    this.#services = services;
    matchMaker.defineRoomType(ROOM_NAME, TableRoom);
  }

  get codes(): string[] {
    return [...this.#rooms.keys()];
  }

  /** Stores a table's first entry under a fresh code. */
  async create(entry: Entry): Promise<string | Refusal> {
    const { store, settings, log } = this.#services;
    if (this.#rooms.size >= settings.MAX_TABLES) {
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

  async ask<Name extends Question>(code: string, name: Name, details: Details<Name>): Promise<Answer<Name>> {
    for (let tries = 1; !this.#stopped; tries++) {
      const room = await this.#room(code);
      const answer = isRefusal(room) ? room : await room.answer(name, details);
      if (answer !== MOVED || tries === TRIES) return answer;
    }
    return STOPPING;
  }

  async close(): Promise<void> {
    this.#stopped = true;
    for (const room of await Promise.all(this.#rooms.values())) if (!isRefusal(room)) void room.close();
    await Promise.all(this.#closing.values());
  }

  #room(code: string): Promise<TableRoom | Refusal> {
    let room = this.#rooms.get(code);
    if (!room) {
      room = this.#revive(code).catch((err) => {
        this.#services.log.error({ table: code, err }, "could not load a table");
        return err instanceof DamagedLog ? SUSPENDED : STORE_FAILED;
      });
      this.#rooms.set(code, room);
      void room.then((outcome) => isRefusal(outcome) && this.#rooms.delete(code));
    }
    return room;
  }

  async #revive(code: string): Promise<TableRoom | Refusal> {
    const { store, metrics } = this.#services;
    // The last room must have saved its clock before this one reads it.
    await this.#closing.get(code);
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
        room.close().finally(() => this.#closing.delete(code)),
      );
    });
    metrics?.tables.inc();
    return room;
  }
}
