import { type Client, ClientState, Protocol, type Room, SchemaSerializer } from "@colyseus/core";
import { Encoder, type Schema, type StateView } from "@colyseus/schema";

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
  stopPatchTimer(room);
}

export function stopPatchTimer(room: Room): void {
  // No rate means "never": null starts a 60 Hz timer. With this one `room.clock` stands still, so nothing may use it.
  room.patchRate = 2 ** 31 - 1;
}
