import { refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { Services } from "../services.ts";
import { isShared, type SharedStore } from "../store/shared-store.ts";
import { DamagedLog } from "../store/store.ts";
import type { LocalRooms, Placement, RoomRequest } from "./placement.ts";

const TRIES = 5;
/** The one request that is for the cache, since it must work where no room can be loaded. */
const ERASE = "erase";

export interface CachedRoom {
  /** Refuses as `table-moved` once the room is closing. */
  answer(request: RoomRequest): Promise<object>;
  /** The ids of the people who are connected. */
  connected(): string[];
  /** How many of them no other room counts. */
  headcount(): number;
  /** Sends everyone whatever has changed outside the room. */
  republish(): void;
  close(): Promise<void>;
}

/** Builds a code's room from the store. The room calls `onGone` once, as soon as it stops taking work. */
export type LoadRoom = (code: string, onGone: () => void) => Promise<CachedRoom | Refusal>;

/** Answers a request from the store alone, where that spares loading a room. */
export type AnswerUnloaded = (request: RoomRequest) => Promise<object | undefined>;

/** The rooms of this process by code. One that is missing is loaded on request. */
export class RoomCache implements LocalRooms {
  readonly #services: Services;
  readonly #shared: SharedStore | undefined;
  readonly #placement: Placement;
  readonly #load: LoadRoom;
  readonly #answerUnloaded: AnswerUnloaded | undefined;
  /** Promises, so that people racing to revive a room share one. */
  readonly #rooms = new Map<string, Promise<CachedRoom | Refusal>>();
  readonly #closing = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(services: Services, placement: Placement, load: LoadRoom, answerUnloaded?: AnswerUnloaded) {
    this.#services = services;
    this.#shared = isShared(services.store) ? services.store : undefined;
    this.#placement = placement;
    this.#load = load;
    this.#answerUnloaded = answerUnloaded;
  }

  get codes(): string[] {
    return [...this.#rooms.keys()];
  }

  /** Why no room can be opened just now, if none can. */
  get trouble(): Refusal | undefined {
    return this.#stopped ? refusal("server-stopping") : this.#placement.trouble;
  }

  /** Whether this process, and every other, has all the rooms that it may. */
  get full(): boolean {
    const { MAX_TABLES } = this.#services.settings;
    return this.#rooms.size >= MAX_TABLES && !this.#placement.hasRoomElsewhere(MAX_TABLES);
  }

  has(code: string): boolean {
    return this.#rooms.has(code) || this.#closing.has(code);
  }

  async opened(): Promise<string[]> {
    const { codes } = this;
    const rooms = await Promise.all(this.#rooms.values());
    return codes.filter((_, index) => !isRefusal(rooms[index]));
  }

  /** The rooms that are open here, by code. It loads none. */
  async open(codes: readonly string[] = this.codes): Promise<Map<string, CachedRoom>> {
    const open = new Map<string, CachedRoom>();
    for (const code of codes) {
      const room = await this.#rooms.get(code);
      if (room && !isRefusal(room)) open.set(code, room);
    }
    return open;
  }

  /** Closes the room, on whichever process has it, and removes the table from the store before another can open. */
  async erase(code: string): Promise<Refusal | undefined> {
    const answer = (await this.ask({ code, name: ERASE, details: {} })) as Refusal;
    return answer.error.code === "no-such-table" ? undefined : answer;
  }

  /** Asks the room, on whichever process has it. */
  ask(request: RoomRequest): Promise<object> {
    return this.#placement.route(request, this);
  }

  async answer(request: RoomRequest): Promise<object> {
    const { code } = request;
    if (request.name === ERASE) return this.#erase(code);
    try {
      const stored = this.#rooms.has(code) ? undefined : await this.#answerUnloaded?.(request);
      if (stored) {
        if (!this.has(code)) this.#placement.release(code);
        return stored;
      }
      const open = this.#shared && (await this.#rooms.get(code));
      if (isRefusal(open)) return open;
      // A process that was frozen or cut off would otherwise answer from a stale copy, and might turn a member away.
      if (open) await this.evictTakenOver([code]);
      for (let tries = 1; !this.#stopped; tries++) {
        const room = await this.#room(code);
        if (isRefusal(room)) return room;
        const answer = await room.answer(request);
        if (answer !== refusal("table-moved") || tries === TRIES) return answer;
      }
      return refusal("server-stopping");
    } catch (err) {
      return this.#failure(code, err);
    }
  }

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
    this.#placement.drain();
    for (const room of await Promise.all(this.#rooms.values())) if (!isRefusal(room)) void room.close();
    await Promise.all(this.#closing.values());
  }

  /** The removal takes the room's place in the cache, so those who ask meanwhile wait and are told that it has gone. */
  async #erase(code: string): Promise<object> {
    while (this.#rooms.has(code)) {
      const room = await this.#rooms.get(code);
      if (!isRefusal(room)) void room?.close();
    }
    return this.#room(code, async () => {
      await this.#services.store.erasure.remove(code);
      return refusal("no-such-table");
    });
  }

  #room(code: string, load = this.#load): Promise<CachedRoom | Refusal> {
    let room = this.#rooms.get(code);
    if (!room) {
      room = this.#revive(code, load).catch((err) => this.#failure(code, err));
      this.#rooms.set(code, room);
      void room.then((outcome) => {
        if (!isRefusal(outcome)) return;
        this.#rooms.delete(code);
        this.#placement.release(code);
      });
    }
    return room;
  }

  async #revive(code: string, load: LoadRoom): Promise<CachedRoom | Refusal> {
    // The last room must have saved its clock before this one reads it.
    await this.#closing.get(code);
    const elsewhere = await this.#placement.claim(code);
    if (elsewhere) return elsewhere;
    await this.#shared?.takeOver(code);
    const room = await load(code, () => {
      this.#rooms.delete(code);
      this.#closing.set(
        code,
        this.#release(code, room as CachedRoom).finally(() => this.#closing.delete(code)),
      );
    });
    return room;
  }

  async #release(code: string, room: CachedRoom): Promise<void> {
    await room.close();
    // This waits behind the room's last write, its clock, which the next owner must find.
    await this.#shared?.touch(code, 0).catch(() => {});
    this.#placement.release(code);
  }

  #failure(code: string, err: unknown): Refusal {
    this.#services.log.error({ table: code, err }, "could not load a table");
    return refusal(err instanceof DamagedLog ? "table-suspended" : "store-unavailable");
  }
}
