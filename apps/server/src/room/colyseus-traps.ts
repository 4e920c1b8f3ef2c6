/** Every reach into Colyseus's private parts, each with its reason. apps/server/test/traps.test.ts holds them in place. */
import type { Socket } from "node:net";
import { type Client, ClientState, Protocol, type Room, SchemaSerializer } from "@colyseus/core";
import { Encoder, type Schema } from "@colyseus/schema";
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

/** Colyseus decodes frames outside any `try`, so that one bad frame would end the process. */
export function guardFrames(room: Room, guard: FrameGuard): void {
  const read = Reflect.get(room, "_onMessage") as (client: Client, frame: Buffer) => void;
  Reflect.set(room, "_onMessage", (client: Client, frame: Buffer): void => {
    const joining = client.state === ClientState.JOINING;
    // Replies to a client that has not acknowledged its join would pile up unsent.
    if (joining ? frame[0] !== Protocol.JOIN_ROOM : !guard.allow(client)) return;
    try {
      read.call(room, client, frame);
      if (joining) guard.joined(client);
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
