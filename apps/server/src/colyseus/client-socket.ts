import type { Socket } from "node:net";
import type { Client } from "@colyseus/core";
import { WebSocket } from "ws";
import { inBackground } from "../background.ts";
import { framed } from "./frames.ts";
import { tcpSocketOf, webSocketOf } from "./private-fields.ts";
import { asksForPackedEvents } from "./transport.ts";

const SOCKETS_A_TURN = 40;

/** A client's socket. What it is sent in one run of promise jobs, such as events, patch and reply, leaves in one write. */
export class ClientSocket {
  static #waiting: ClientSocket[] = [];
  static readonly #yielding: ClientSocket[] = [];
  /** A spectator's is written in the background, after the players', and then with all that has gathered for it. */
  yields = false;
  readonly packsEvents: boolean;
  readonly #socket: WebSocket;
  readonly #tcp: Socket;
  readonly #maxQueuedBytes: number;
  #outgoing: Uint8Array[] | undefined;

  constructor(client: Client, maxQueuedBytes: number) {
    this.#socket = webSocketOf(client);
    this.#tcp = tcpSocketOf(this.#socket);
    this.packsEvents = asksForPackedEvents(this.#socket);
    this.#maxQueuedBytes = maxQueuedBytes;
    // Colyseus writes each message by itself. Only its last one before closing a socket has a callback, and stays so.
    const direct = client.raw;
    client.raw = (message, options, sent) =>
      sent ? direct.call(client, message, options, sent) : this.send(message);
  }

  send(message: Uint8Array): void {
    if (this.#outgoing) {
      this.#outgoing.push(message);
    } else {
      this.#outgoing = [message];
      if (!this.yields) {
        if (ClientSocket.#waiting.push(this) === 1) process.nextTick(ClientSocket.#flushWaiting);
      } else if (ClientSocket.#yielding.push(this) === 1) {
        inBackground(ClientSocket.#flushYielding);
      }
    }
  }

  /** Call it before closing the socket, since nothing may follow that. */
  flush(): void {
    ClientSocket.#flush([this]);
  }

  close(code: number, reason: string): void {
    this.#socket.close(code, reason);
  }

  /** Drops a client that does not read, and says whether it did. Nothing is lost: rejoining sends the state afresh. */
  dropIfBehind(): boolean {
    if (this.#tcp.writableLength <= this.#maxQueuedBytes) return false;
    this.#socket.terminate();
    return true;
  }

  static #flushWaiting(): void {
    const sockets = ClientSocket.#waiting;
    ClientSocket.#waiting = [];
    ClientSocket.#flush(sockets);
  }

  static #flushYielding(): void {
    ClientSocket.#flush(ClientSocket.#yielding.splice(0, SOCKETS_A_TURN));
    if (ClientSocket.#yielding.length > 0) inBackground(ClientSocket.#flushYielding);
  }

  /** Sockets in a row that were sent the very same messages, as a table's spectators are, share one buffer. */
  static #flush(sockets: readonly ClientSocket[]): void {
    let last: readonly Uint8Array[] = [];
    let bytes: Buffer | undefined;
    for (const socket of sockets) {
      const messages = socket.#outgoing;
      socket.#outgoing = undefined;
      // Nothing may follow the frame that closes a WebSocket.
      if (!messages || socket.#socket.readyState !== WebSocket.OPEN) continue;
      if (!bytes || messages.length !== last.length || messages.some((message, at) => message !== last[at])) {
        last = messages;
        bytes = framed(messages);
      }
      socket.#tcp.write(bytes);
      socket.dropIfBehind();
    }
  }
}
