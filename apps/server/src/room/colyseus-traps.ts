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
import { decode, Encoder, type Schema, type StateView } from "@colyseus/schema";
import { refuse } from "@matchtable/rules";
import type { WebSocket } from "ws";

// A state that outgrows the encoder's buffer reaches a joining client corrupted, and each room would hold two
// buffers. Encoding is synchronous and every state and patch is copied out, so all rooms can share one pair that
// is far larger than any state.
const SCRATCH_BYTES = 4 * 1024 * 1024;
const patchScratch = new Uint8Array(SCRATCH_BYTES);
const stateScratch = new Uint8Array(SCRATCH_BYTES);
Encoder.BUFFER_SIZE = 64;

let handshake: Uint8Array | undefined;

/** From Node's pool of buffers, which costs far less than an array of its own. */
function copyOf(bytes: Uint8Array): Uint8Array {
  const copy = Buffer.allocUnsafe(bytes.length);
  copy.set(bytes);
  return copy;
}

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

  /** As the stock one, except that clients whose views add nothing to the public patch share one copy of it. */
  override applyPatches(clients: Client[]): boolean {
    const { encoder } = this;
    const cursor = { offset: 1 };
    patchScratch[0] = Protocol.ROOM_STATE_PATCH;
    const publicPatch = copyOf(encoder.encode(cursor));
    const patchFor = (view: StateView): Uint8Array => {
      cursor.offset = publicPatch.length;
      if (view.changes.size > 0) return encoder.encodeView(view, publicPatch.length, cursor);
      const patch = encoder.encode(cursor, view);
      return patch.length === publicPatch.length ? publicPatch : copyOf(patch);
    };
    let lastView: StateView | undefined;
    let patch = publicPatch;
    for (const client of clients) {
      if (client.state !== ClientState.JOINED || !client.view) continue;
      if (client.view !== lastView) patch = patchFor(client.view);
      lastView = client.view;
      if (patch.length > 1) client.raw(patch);
    }
    encoder.discardChanges();
    return true;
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

/** Colyseus writes each message by itself. Only its last word before closing a socket has a callback, and stays so. */
export function divertMessages(client: Client, send: (message: Uint8Array) => void): void {
  const direct = client.raw;
  client.raw = (message, options, sent) =>
    sent ? direct.call(client, message, options, sent) : send(message);
}

export function webSocketOf(client: Client): WebSocket {
  return client.ref as unknown as WebSocket;
}

export function tcpSocketOf(socket: WebSocket): Socket {
  return Reflect.get(socket, "_socket");
}
