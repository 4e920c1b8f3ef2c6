import { EventPacker, type GameEvent, PACKED_EVENTS } from "@matchtable/protocol";
import { encodeMessage } from "../colyseus/base-room.ts";
import type { Connection } from "./connection.ts";

/** One for the process. The games' code has only so many shapes, and a shape holds no card. */
const packer = new EventPacker();
/** Sockets that have been sent as many shapes lack the same ones, and a table's sockets are written in a row. */
let lastShapes = { from: 0, to: 0, bytes: new Uint8Array() as Uint8Array };

function shapesAfter(from: number): Uint8Array {
  const to = packer.shapes.length;
  if (lastShapes.from !== from || lastShapes.to !== to)
    lastShapes = { from, to, bytes: encodeMessage("eventShapes", packer.shapes.slice(from)) };
  return lastShapes.bytes;
}

/** A step's events as one audience hears them, encoded at most once in each form. */
export class EventMessage {
  readonly #events: readonly GameEvent[];
  #plain: Uint8Array | undefined;
  #packed: Uint8Array | undefined;

  constructor(events: readonly GameEvent[]) {
    this.#events = events;
  }

  sendTo(connection: Connection): void {
    const { socket, shapesSent } = connection;
    if (!socket.packsEvents) {
      this.#plain ??= encodeMessage("events", this.#events);
      socket.send(this.#plain);
      return;
    }
    this.#packed ??= encodeMessage(PACKED_EVENTS, packer.pack(this.#events));
    if (shapesSent < packer.shapes.length) {
      socket.send(shapesAfter(shapesSent));
      connection.shapesSent = packer.shapes.length;
    }
    socket.send(this.#packed);
  }
}
