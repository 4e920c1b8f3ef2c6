import {
  type Client,
  ClientState,
  getMessageBytes,
  Protocol,
  ResponseStatus,
  type Room,
} from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { refusal } from "@matchtable/protocol";
import { internalsOf, webSocketOf } from "./private-fields.ts";

export interface FrameGuard {
  /** Whether a frame from a joined client may be read at all. */
  allow(client: Client): boolean;
  /** The client has acknowledged its join and been sent the state. */
  joined(client: Client): void;
}

/** The request's type as it is encoded: a short string's marker, then its letters. */
const INTENT = Buffer.from("\xa6intent", "latin1");
const UNKNOWN_REQUEST = { ok: false, ...refusal("unknown-request") };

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
  const internals = internalsOf(room);
  const read = internals._onMessage;
  internals._onMessage = (client: Client, frame: Buffer): void => {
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
  };
}
