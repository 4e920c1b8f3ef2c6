import { belongs, type ChatLine, type ServerMessages, seatOf } from "@matchtable/protocol";
import { type GameId, heardBy } from "@matchtable/rules";
import { type BaseRoom, type Client, encodeMessage } from "../colyseus/base-room.ts";
import { TableSerializer } from "../colyseus/serializer.ts";
import type { Entry } from "../table/log/entry.ts";
import { isStep } from "../table/log/play.ts";
import type { Table } from "../table/table.ts";
import { SnapshotBuilder } from "../table/views/snapshot.ts";
import type { Connection } from "./connection.ts";
import { EventMessage } from "./event-message.ts";

const encode: <Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]) => Uint8Array =
  encodeMessage;

function mayRead({ seat }: Pick<Connection, "seat">, { channel }: ChatLine): boolean {
  return seat === undefined || channel === "players";
}

/** Sends each connection what it may see of a table: its state through a view, its events and its chat. */
export class Broadcaster {
  readonly #table: Table;
  readonly #snapshots = new SnapshotBuilder();
  readonly #serializer: TableSerializer;

  constructor(room: BaseRoom, table: Table, connectionOf: (client: Client) => Connection) {
    this.#table = table;
    this.#serializer = new TableSerializer(room, this.#snapshots.build(table), (client) => {
      const connection = connectionOf(client);
      this.#giveView(connection);
      return connection.view;
    });
  }

  /** Gives a connection the view that fits the table as it is now. */
  #giveView(connection: Connection): void {
    const { lobby } = this.#table.state;
    const { game, seats } = lobby;
    connection.socket.yields = !belongs(connection.member, lobby);
    connection.seat = seatOf(seats, connection.member);
    const seat = connection.seat === undefined ? undefined : this.#serializer.schema.seats[connection.seat];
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
    this.#serializer.write(this.#snapshots.build(this.#table));
    const keepsSeats = entry?.type === "move" || entry?.type === "timer";
    if (entry && !keepsSeats) for (const connection of connections) this.#giveView(connection);
    if (entry && (isStep(entry) || entry.type === "start")) this.#sendEvents(connections);
    this.#serializer.sendPatch(connections);
    this.sendChat(connections, entry);
  }

  /** Sends what an entry has done to the chat, if anything. */
  sendChat(connections: readonly Connection[], entry: Entry | undefined): void {
    if (entry?.type === "chat") {
      const bytes = encode("chat", entry.line);
      for (const connection of connections)
        if (mayRead(connection, entry.line)) connection.socket.send(bytes);
    } else if (
      entry?.type === "deleteChat" ||
      (entry?.type === "arrange" && this.#hasWritten(entry.admit?.id))
    ) {
      this.#sendChatHistory(connections);
    }
  }

  #hasWritten(member: string | undefined): boolean {
    return this.#table.state.lobby.chat.some((line) => line.member === member);
  }

  #sendChatHistory(connections: readonly Connection[]): void {
    const { chat } = this.#table.state.lobby;
    const [forPlayers, forSpectators] = [0, undefined].map((seat) =>
      encode(
        "chatHistory",
        chat.filter((line) => mayRead({ seat }, line)),
      ),
    ) as [Uint8Array, Uint8Array];
    for (const { seat, socket } of connections) socket.send(seat === undefined ? forSpectators : forPlayers);
  }

  #sendEvents(connections: readonly Connection[]): void {
    const told = this.#table.state.play?.match.events ?? [];
    if (told.length === 0) return;
    const messageFor = (seat?: number): EventMessage =>
      new EventMessage(told.map((event) => heardBy(event, seat)));
    const forAll = messageFor();
    for (const connection of connections) {
      const { seat } = connection;
      const hearsMore = seat !== undefined && told.some(({ only }) => only?.[seat]);
      (hearsMore ? messageFor(seat) : forAll).sendTo(connection);
    }
  }
}
