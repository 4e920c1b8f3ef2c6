/** Every reach into Colyseus's private parts, each with its reason. apps/server/test/traps.test.ts holds them in place. */
import type { Socket } from "node:net";
import {
  type Client,
  ClientState,
  getMessageBytes,
  Protocol,
  ResponseStatus,
  type Room,
  SchemaSerializer,
} from "@colyseus/core";
import { decode, Encoder, type Schema } from "@colyseus/schema";
import { refuse } from "@matchtable/rules";
import type { WebSocket } from "ws";

// A state that outgrows the encoder's buffer reaches a joining client corrupted, and each room would hold two
// buffers. Encoding is synchronous and every client has a view, which makes the encoder copy each frame out,
// so all rooms can share one pair that is far larger than any state.
const SCRATCH_BYTES = 4 * 1024 * 1024;
const patchScratch = new Uint8Array(SCRATCH_BYTES);
const stateScratch = new Uint8Array(SCRATCH_BYTES);
Encoder.BUFFER_SIZE = 64;

let handshake: Uint8Array | undefined;

class TableSerializer extends SchemaSerializer<Schema> {
  readonly #giveView: (client: Client) => void;

  constructor(giveView: (client: Client) => void) {
    super();
    this.#giveView = giveView;
    this.fullEncodeBuffer = stateScratch;
  }

  override reset(state: Schema): void {
    super.reset(state);
    this.encoder.sharedBuffer = patchScratch;
  }

  override getFullState(client: Client): Uint8Array {
    // A client with no view is sent slices of the reused buffer, in which another player's cards may follow.
    this.#giveView(client);
    this.needFullEncode = true;
    const bytes = super.getFullState(client);
    // The full state already holds what the view gained. Sent again beside a splice, it would corrupt the array.
    client.view?.changes.clear();
    return bytes;
  }

  override handshake(): Uint8Array {
    if (!handshake) {
      Encoder.BUFFER_SIZE = 64 * 1024;
      handshake = super.handshake();
      Encoder.BUFFER_SIZE = 64;
    }
    return handshake;
  }
}

/** Sets the room's one root, with patches sent only by `broadcastPatch`. `giveView` runs just before a first state. */
export function useState(room: Room, state: Schema, giveView: (client: Client) => void): void {
  room.setSerializer(new TableSerializer(giveView));
  // Assigning the state would otherwise put the stock serializer back.
  room.setSerializer = () => {};
  room.state = state;
  // No rate means "never": null starts a 60 Hz timer. With this one `room.clock` stands still, so nothing may use it.
  room.patchRate = 2 ** 31 - 1;
}

export interface FrameGuard {
  /** Whether a frame from a joined client may be read at all. */
  allow(client: Client): boolean;
  /** The client has acknowledged its join and been sent the state. */
  joined(client: Client): void;
}

/** The request's type as it is encoded: a short string's marker, then its letters. */
const INTENT = Buffer.from("\xa6intent", "latin1");
const UNKNOWN_REQUEST = { ok: false, ...refuse("unknown-request", 'The only request is "intent".') };

/** Whether a frame is an intent, a ping or a goodbye. Any other request is refused here, and the rest is ignored. */
function isExpected(client: Client, frame: Buffer): boolean {
  if (frame[0] !== Protocol.ROOM_REQUEST)
    return frame[0] === Protocol.PING || frame[0] === Protocol.LEAVE_ROOM;
  const cursor = { offset: 1 };
  const requestId = decode.number(frame, cursor);
  if (INTENT.every((byte, index) => frame[cursor.offset + index] === byte)) return true;
  client.raw(getMessageBytes[Protocol.ROOM_RESPONSE](requestId, ResponseStatus.OK, UNKNOWN_REQUEST));
  return false;
}

/** Colyseus reads a frame's type outside any `try`, and a long or odd one can end the process or write to stderr. */
export function guardFrames(room: Room, guard: FrameGuard): void {
  const read = Reflect.get(room, "_onMessage") as (client: Client, frame: Buffer) => void;
  Reflect.set(room, "_onMessage", (client: Client, frame: Buffer): void => {
    try {
      if (client.state !== ClientState.JOINING) {
        if (guard.allow(client) && isExpected(client, frame)) read.call(room, client, frame);
      } else if (frame[0] === Protocol.JOIN_ROOM) {
        // Nothing else is read before this acknowledgement, since the replies would pile up unsent.
        read.call(room, client, frame);
        guard.joined(client);
      }
    } catch {
      webSocketOf(client).close(1003, "Unreadable message");
    }
  });
}

/** An unused reservation would hold up a closing room for 15 s. */
export function cancelReservations(room: Room): void {
  const timeouts = Reflect.get(room, "_reservedSeatTimeouts") as Record<string, NodeJS.Timeout>;
  for (const timeout of Object.values(timeouts)) clearTimeout(timeout);
  clearTimeout(Reflect.get(room, "_autoDisposeTimeout"));
  Reflect.set(room, "_autoDisposeTimeout", undefined);
  Reflect.set(room, "_reservedSeats", {});
}

export function webSocketOf(client: Client): WebSocket {
  return client.ref as unknown as WebSocket;
}

export function tcpSocketOf(socket: WebSocket): Socket {
  return Reflect.get(socket, "_socket");
}
