import { type Client, Protocol, type Room, SchemaSerializer } from "@colyseus/core";
import { Encoder, type Schema, type StateView } from "@colyseus/schema";
import type { TableSnapshot } from "@matchtable/protocol";
import { fieldsOf, PublicEncoder, TableSchema, writeView } from "@matchtable/protocol/schemas";
import type { ClientSocket } from "./client-socket.ts";
import { newRefIdIn } from "./private-fields.ts";

// A state that outgrows the encoder's buffer reaches a joining client corrupted, and each room would hold two
// buffers. Encoding is synchronous and every state and patch is copied out, so all rooms can share one that
// is far larger than any state.
const scratch = new Uint8Array(4 * 1024 * 1024);
Encoder.BUFFER_SIZE = 64;

const VIEWED_FIELDS = fieldsOf(TableSchema).filter(({ viewed }) => viewed);
const PUBLIC_FIELDS = fieldsOf(TableSchema).filter(({ viewed }) => !viewed);

interface Viewer {
  readonly view: StateView;
  readonly socket: ClientSocket;
}

let handshake: Uint8Array | undefined;

/** From Node's pool of buffers, which costs far less than an array of its own. */
function copyOfScratch(length: number): Uint8Array {
  const copy = Buffer.allocUnsafe(length);
  copy.set(scratch.subarray(0, length));
  return copy;
}

/**
 * Syncs a table's snapshots. The seats, on which the secrets hang, are schemas that Colyseus filters by each client's
 * view. Everything else is public, and is encoded straight from the snapshots.
 */
export class TableSerializer extends SchemaSerializer<Schema> {
  readonly schema = new TableSchema();
  readonly #public = new PublicEncoder(PUBLIC_FIELDS, () => newRefIdIn(this.encoder.root));
  readonly #viewFor: (client: Client) => StateView;
  #written: TableSnapshot;
  #sent: TableSnapshot;

  /** Becomes the room's serializer. `viewFor` is asked just before a client's first state. */
  constructor(room: Room, first: TableSnapshot, viewFor: (client: Client) => StateView) {
    super();
    this.#viewFor = viewFor;
    this.#written = first;
    this.#sent = first;
    // A new schema has empty lists and children of its own.
    for (const { name } of PUBLIC_FIELDS) Object.assign(this.schema, { [name]: undefined });
    writeView(this.schema, first, undefined, VIEWED_FIELDS);
    room.setSerializer(this);
    // Assigning the state would otherwise put the stock serializer back.
    room.setSerializer = () => {};
    room.state = this.schema;
    this.encoder.sharedBuffer = scratch;
    this.encoder.discardChanges();
    stopPatchTimer(room);
  }

  /** For the next patch. */
  write(snapshot: TableSnapshot): void {
    writeView(this.schema, snapshot, this.#written, VIEWED_FIELDS);
    this.#written = snapshot;
  }

  override getFullState(client: Client): Uint8Array {
    const view = this.#viewFor(client);
    const cursor = { offset: 1 };
    scratch[0] = Protocol.ROOM_STATE;
    this.encoder.encodeAll(cursor, scratch);
    this.#public.encode(scratch, cursor, false, this.#sent);
    const bytes = this.encoder.encodeAllView(view, cursor.offset, cursor, scratch);
    // The full state already holds what the view gained. Sent again beside a splice, it would corrupt the array.
    view.changes.clear();
    return bytes;
  }

  /** Patches are sent by `sendPatch` alone. */
  override applyPatches(): boolean {
    return false;
  }

  /** To all who have had a first state. Those whose views add nothing to the public patch share one copy of it. */
  sendPatch(viewers: readonly Viewer[]): void {
    const { encoder } = this;
    const { hasChanges } = encoder;
    const cursor = { offset: 1 };
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    if (hasChanges) encoder.encode(cursor);
    this.#public.encode(scratch, cursor, cursor.offset === 1, this.#written, this.#sent);
    this.#sent = this.#written;
    const publicPatch = copyOfScratch(cursor.offset);
    const patchFor = (view: StateView): Uint8Array => {
      cursor.offset = publicPatch.length;
      if (view.changes.size > 0) return encoder.encodeView(view, publicPatch.length, cursor);
      if (hasChanges) encoder.encode(cursor, view);
      return cursor.offset === publicPatch.length ? publicPatch : copyOfScratch(cursor.offset);
    };
    let lastView: StateView | undefined;
    let patch = publicPatch;
    for (const { view, socket } of viewers) {
      if (view !== lastView) patch = patchFor(view);
      lastView = view;
      if (patch.length > 1) socket.send(patch);
    }
    if (hasChanges) encoder.discardChanges();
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

export function stopPatchTimer(room: Room): void {
  // No rate means "never": null starts a 60 Hz timer. With this one `room.clock` stands still, so nothing may use it.
  room.patchRate = 2 ** 31 - 1;
}
