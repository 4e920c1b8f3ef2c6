import { WebSocket } from "ws";
import { tcpSocketOf } from "./colyseus-traps.ts";
import { framed } from "./frames.ts";

/** One shift is looked at each second, and so each socket every five. */
const SHIFTS = 5;
const SHIFT_MS = 1000;
const PING_AFTER_LOOKS = 2;
const DROP_AFTER_LOOKS = 6;

/** A WebSocket ping, then a message that the SDK ignores, because a browser hides pings from its page. */
const BEAT = Buffer.concat([Buffer.of(0x89, 0), framed([Uint8Array.of(0)])]);

interface Silence {
  bytesRead: number;
  looks: number;
}

/**
 * Pings the sockets that have been silent, and drops those that stay so. A client that hears these beats has no need
 * to ping, and sending many at once costs far less than being woken by each client in turn.
 */
export class Heartbeat {
  readonly #shifts = Array.from({ length: SHIFTS }, () => new Map<WebSocket, Silence>());
  readonly #timer = setInterval(() => this.#look(this.#shift(this.#looked++)), SHIFT_MS);
  #watched = 0;
  #looked = 0;

  watch(socket: WebSocket): void {
    const shift = this.#shift(this.#watched++);
    shift.set(socket, { bytesRead: -1, looks: 0 });
    socket.on("close", () => shift.delete(socket));
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #shift(count: number): Map<WebSocket, Silence> {
    return this.#shifts[count % SHIFTS] as Map<WebSocket, Silence>;
  }

  #look(shift: Map<WebSocket, Silence>): void {
    for (const [socket, silence] of shift) {
      const tcp = tcpSocketOf(socket);
      const { bytesRead } = tcp;
      silence.looks = bytesRead === silence.bytesRead ? silence.looks + 1 : 0;
      silence.bytesRead = bytesRead;
      if (silence.looks === PING_AFTER_LOOKS && socket.readyState === WebSocket.OPEN) tcp.write(BEAT);
      else if (silence.looks === DROP_AFTER_LOOKS) socket.terminate();
    }
  }
}
