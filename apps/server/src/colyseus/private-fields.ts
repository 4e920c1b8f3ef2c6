/** The private fields of Colyseus and ws that this folder uses. Their packages are pinned, and checked at start-up. */
import type { Socket } from "node:net";
import { type Client, type IRoomCache, Room, SchemaSerializer } from "@colyseus/core";
import { Root } from "@colyseus/schema";
import { WebSocketClient, WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";

interface RoomInternals {
  _listing: IRoomCache;
  _onMessage(client: Client, frame: Buffer): void;
  _reservedSeats: object;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  _autoDisposeTimeout: NodeJS.Timeout | undefined;
}

export function internalsOf(room: Room): RoomInternals {
  return room as unknown as RoomInternals;
}

/** One that Colyseus will not give to a schema of this state. */
export function newRefIdIn(root: Root): number {
  return (root as unknown as { nextUniqueId: number }).nextUniqueId++;
}

export function webSocketOf(client: Client): WebSocket {
  return client.ref as unknown as WebSocket;
}

export function tcpSocketOf(socket: WebSocket): Socket {
  return (socket as unknown as { _socket: Socket })._socket;
}

/** Many fields exist only once they are set, so this looks for their use in the class's own code. */
export function assertFields(owner: { readonly name: string }, names: readonly string[]): void {
  const code = String(owner);
  const moved = names.filter((name) => !new RegExp(`\\bthis\\.${name}\\b`).test(code));
  if (moved.length === 0) return;
  throw new Error(
    `${owner.name} has no ${moved.join(" or ")}, which apps/server/src/colyseus relies on. Install the pinned versions, or update that folder.`,
  );
}

/** Without this, a renamed field would pass silently and could leak a card. */
export function assertPrivateFields(): void {
  const room: Record<keyof RoomInternals, true> = {
    _listing: true,
    _onMessage: true,
    _reservedSeats: true,
    _reservedSeatTimeouts: true,
    _autoDisposeTimeout: true,
  };
  assertFields(Room, [...Object.keys(room), "setSerializer"]);
  assertFields(SchemaSerializer, ["encoder", "encoder.sharedBuffer"]);
  assertFields(Root, ["nextUniqueId"]);
  assertFields(WebSocketTransport, ["wss"]);
  assertFields(WebSocketClient, ["ref", "raw"]);
  assertFields(WebSocket, ["_socket"]);
}
