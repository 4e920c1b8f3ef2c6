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
import { inBackground } from "../background.ts";
import { internalsOf, webSocketOf } from "./private-fields.ts";

export interface FrameGuard {
  /** Whether a frame may be read at all. */
  allow(client: Client): boolean;
  /** Whether this client's frames wait for a turn in the background, as all do until their join is complete. */
  yields?(client: Client): boolean;
  /** The client has acknowledged its join and been sent the state. */
  joined(client: Client): void;
}

/** The request's type as it is encoded: a short string's marker, then its letters. */
const INTENT = Buffer.from("\xa6intent", "latin1");
const UNKNOWN_REQUEST = { ok: false, ...refusal("unknown-request") };

/** For a client with frames in the background, the latest. Those that follow must not overtake it. */
const lastWaiting = new WeakMap<Client, () => void>();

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
  const dispatch = internals._onMessage;
  const read = (client: Client, frame: Buffer): void => {
    try {
      if (client.state === ClientState.JOINED) {
        if (isExpected(client, frame)) dispatch.call(room, client, frame);
      } else if (client.state === ClientState.JOINING && frame[0] === Protocol.JOIN_ROOM) {
        // Nothing else is read before this acknowledgement, since the replies would pile up unsent.
        dispatch.call(room, client, frame);
        guard.joined(client);
      }
    } catch {
      webSocketOf(client).close(1003, "Unreadable message");
    }
  };
  internals._onMessage = (client: Client, frame: Buffer): void => {
    if (!guard.allow(client)) return;
    if (client.state === ClientState.JOINED && !lastWaiting.has(client) && !guard.yields?.(client)) {
      read(client, frame);
      return;
    }
    const job = (): void => {
      if (lastWaiting.get(client) === job) lastWaiting.delete(client);
      read(client, frame);
    };
    lastWaiting.set(client, job);
    inBackground(job);
  };
}
