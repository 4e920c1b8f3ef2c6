import { type Client, CloseCode, getMessageBytes, matchMaker, Protocol, Room } from "@colyseus/core";
import type { Reservation } from "@matchtable/protocol";
import { internalsOf } from "./private-fields.ts";

export type { Client };

/** A room that is in no list, and is entered only with a reservation from `reserve`. */
export class BaseRoom extends Room {
  static async create<Kind extends BaseRoom>(name: string, Class: new () => Kind): Promise<Kind> {
    if (!matchMaker.getAllHandlers()[name]) matchMaker.defineRoomType(name, Class);
    const { roomId } = await matchMaker.handleCreateRoom(name, {});
    return matchMaker.getLocalRoomById(roomId) as Kind;
  }

  override onCreate(): Promise<void> {
    return this.setPrivate(true);
  }

  /** `auth` comes back as the client's. Rejects if the room is closing. */
  protected reserve(auth: object): Promise<Reservation> {
    return matchMaker.reserveSeatFor(internalsOf(this)._listing, {}, auth);
  }

  /** Whether it has no client, and expects none. */
  protected get vacant(): boolean {
    return this.clients.length === 0 && Object.keys(internalsOf(this)._reservedSeats).length === 0;
  }

  /** Closes every socket with a code that tells its client to rejoin. */
  protected async shutDown(): Promise<void> {
    // An unused reservation would hold up a closing room for 15 s.
    const internals = internalsOf(this);
    for (const timeout of Object.values(internals._reservedSeatTimeouts)) clearTimeout(timeout);
    clearTimeout(internals._autoDisposeTimeout);
    internals._autoDisposeTimeout = undefined;
    internals._reservedSeats = {};
    await this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }
}

/** As `client.send` would encode it, so that many clients can share the bytes. */
export function encodeMessage(type: string | number, message: unknown): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, message);
}
