import { StateView } from "@colyseus/schema";
import { type ChatLine, type ServerMessages, seatOf, type TableSnapshot } from "@matchtable/protocol";
import { TableSchema, writeView } from "@matchtable/protocol/schemas";
import { type GameId, heardBy } from "@matchtable/rules";
import { type BaseRoom, encodeMessage } from "../colyseus/base-room.ts";
import type { Entry } from "../table/log/entry.ts";
import type { Table } from "../table/table.ts";
import { SnapshotBuilder } from "../table/views/snapshot.ts";
import type { Connection } from "./connection.ts";

const encode: <Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]) => Uint8Array =
  encodeMessage;

function mayRead({ seat }: Connection, { channel }: ChatLine): boolean {
  return seat === undefined || channel === "players";
}

/** Sends each connection what it may see of a table: its state through a view, its events and its chat. */
export class Broadcaster {
  readonly schema = new TableSchema();
  readonly #room: BaseRoom;
  readonly #table: Table;
  readonly #snapshots = new SnapshotBuilder();
  readonly #publicView = new StateView();
  #written: TableSnapshot | undefined;

  constructor(room: BaseRoom, table: Table) {
    this.#room = room;
    this.#table = table;
    this.#write();
  }

  /** Gives a connection the view that fits the table as it is now. */
  giveView(connection: Connection): void {
    const { game, seats } = this.#table.state.lobby;
    connection.seat = seatOf(seats, connection.member);
    connection.client.view ??= this.#publicView;
    const seat = connection.seat === undefined ? undefined : this.schema.seats[connection.seat];
    const secret = (seat as Partial<Record<GameId, unknown>> | undefined)?.[game];
    connection.show(secret ? seat : undefined, secret);
  }

  welcome(connection: Connection): void {
    const { state, history, clock } = this.#table;
    const welcome = {
      member: connection.member,
      now: clock.now(),
      history: state.play ? history.recalledBy(connection.seat, state.play) : [],
      chat: state.lobby.chat.filter((line) => mayRead(connection, line)),
    };
    connection.socket.send(encode("welcome", welcome));
  }

  publish(connections: readonly Connection[], entry: Entry | undefined): void {
    this.#write();
    const stepped = entry?.type === "move" || entry?.type === "timer";
    if (entry && !stepped) for (const connection of connections) this.giveView(connection);
    if (stepped || entry?.type === "start") this.#sendEvents(connections);
    this.#room.broadcastPatch();
    if (entry?.type !== "chat") return;
    const bytes = encode("chat", entry.line);
    for (const connection of connections) if (mayRead(connection, entry.line)) connection.socket.send(bytes);
  }

  #write(): void {
    const { state, presence, suspended } = this.#table;
    const snapshot = this.#snapshots.build(state, presence, suspended);
    writeView(this.schema, snapshot, this.#written);
    this.#written = snapshot;
  }

  #sendEvents(connections: readonly Connection[]): void {
    const told = this.#table.state.play?.match.events ?? [];
    const bytesFor = (seat?: number): Uint8Array =>
      encode(
        "events",
        told.map((event) => heardBy(event, seat)),
      );
    const publicBytes = bytesFor();
    for (const connection of connections) {
      const { seat } = connection;
      const hearsMore = seat !== undefined && told.some(({ only }) => only?.[seat]);
      connection.socket.send(hearsMore ? bytesFor(seat) : publicBytes);
    }
  }
}
