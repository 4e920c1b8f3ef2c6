import { once } from "node:events";
import { WebSocket } from "ws";
import type { Recording } from "../recording.ts";
import type { ServerProcess } from "../server-process.ts";

/**
 * A dealt table, as plain sockets. No server's own client is used: decoding states costs more than serving
 * them, so real clients would leave the server idle and time each other's libraries.
 */
export interface DealtTable {
  /** The players in seat order, then the spectators. */
  readonly sockets: readonly WebSocket[];
  /** What the mover sends for the recording's move at `index`. */
  message(index: number): Buffer | string;
  /** Whether a message is the last one for the move at `index`. Throws if the server refused that move. */
  delivers(data: Buffer, index: number): boolean;
}

/** Starts one of the servers under test, and speaks its protocol. */
export interface Driver {
  start(dataDir: string): Promise<ServerProcess>;
  seat(url: string, recording: Recording, spectators: number): Promise<DealtTable>;
}

export function openSocket(url: string): WebSocket {
  return new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
}

/** The next message that `wanted` accepts. */
export function nextMessage(socket: WebSocket, wanted: (data: Buffer) => boolean): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const closed = (): void => reject(new Error("A socket closed while its table was being set."));
    const look = (data: Buffer): void => {
      if (!wanted(data)) return;
      socket.off("message", look).off("close", closed).off("error", reject);
      resolve(data);
    };
    socket.on("message", look).on("close", closed).on("error", reject);
  });
}

/** Resolves when all that the server has sent so far has arrived. */
export async function drain(socket: WebSocket): Promise<void> {
  socket.ping();
  await once(socket, "pong");
}
