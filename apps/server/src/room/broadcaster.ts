import { getMessageBytes, Protocol, type Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { type ChatLine, type ServerMessages, seatOf, type TableSnapshot } from "@matchtable/protocol";
import { TableSchema, writeView } from "@matchtable/protocol/schemas";
import { heardBy } from "@matchtable/rules";
import type { Entry } from "../table/entry.ts";
import { Presenter } from "../table/presenter.ts";
import type { Table } from "../table/table.ts";
import type { Guest } from "./guest.ts";

function encode<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, message);
}

function mayRead({ seat }: Guest, { channel }: ChatLine): boolean {
  return seat === undefined || channel === "players";
}

/** Sends each guest what they may see of a table: its state through a view, its events and its chat. */
export class Broadcaster {
  readonly schema = new TableSchema();
  readonly #room: Room;
  readonly #table: Table;
  readonly #presenter = new Presenter();
  readonly #publicView = new StateView();
  #written: TableSnapshot | undefined;

  constructor(room: Room, table: Table) {
    this.#room = room;
    this.#table = table;
    this.#write();
  }

  /** Gives a guest the view that fits the table as it is now. */
  aim(guest: Guest): void {
    const { game, seats } = this.#table.state.lobby;
    guest.seat = seatOf(seats, guest.member);
    guest.client.view ??= this.#publicView;
    const seat = guest.seat === undefined ? undefined : this.schema.seats[guest.seat];
    const secret: unknown = seat && Reflect.get(seat, game);
    guest.show(secret ? seat : undefined, secret);
  }

  welcome(guest: Guest): void {
    const { state, history, attendance } = this.#table;
    const welcome = {
      member: guest.member,
      now: attendance.now(),
      history: state.play ? history.recalledBy(guest.seat, state.play) : [],
      chat: state.lobby.chat.filter((line) => mayRead(guest, line)),
    };
    guest.send(encode("welcome", welcome));
  }

  publish(guests: readonly Guest[], entry: Entry | undefined): void {
    this.#write();
    const stepped = entry?.type === "move" || entry?.type === "timer";
    if (entry && !stepped) for (const guest of guests) this.aim(guest);
    if (stepped || entry?.type === "start") this.#sendEvents(guests);
    this.#room.broadcastPatch();
    if (entry?.type !== "chat") return;
    const bytes = encode("chat", entry.line);
    for (const guest of guests) if (mayRead(guest, entry.line)) guest.send(bytes);
  }

  #write(): void {
    const { state, attendance, suspended } = this.#table;
    const snapshot = this.#presenter.present(state, attendance, suspended);
    writeView(this.schema, snapshot, this.#written);
    this.#written = snapshot;
  }

  #sendEvents(guests: readonly Guest[]): void {
    const told = this.#table.state.play?.match.events ?? [];
    const bytesFor = (seat?: number): Uint8Array =>
      encode(
        "events",
        told.map((event) => heardBy(event, seat)),
      );
    const publicBytes = bytesFor();
    for (const guest of guests) {
      const { seat } = guest;
      const hearsMore = seat !== undefined && told.some(({ only }) => only?.[seat]);
      guest.send(hearsMore ? bytesFor(seat) : publicBytes);
    }
  }
}
