import { WebSocket } from "ws";
import { framed } from "./frames.ts";
import { tcpSocketOf } from "./private-fields.ts";

/** One group of sockets is checked each second, and so each socket every five. */
const GROUPS = 5;
const CHECK_MS = 1000;
const PING_AFTER_CHECKS = 2;
const DROP_AFTER_CHECKS = 6;

/** A WebSocket ping, then a message that the SDK ignores, because a browser hides pings from its page. */
const BEAT = Buffer.concat([Buffer.of(0x89, 0), framed([Uint8Array.of(0)])]);

interface Silence {
  bytesRead: number;
  checks: number;
}

/**
 * Pings the sockets that have been silent, and drops those that stay so. A client that hears these beats has no need
 * to ping, and sending many at once costs far less than being woken by each client in turn.
 */
export class Heartbeat {
  readonly #groups = Array.from({ length: GROUPS }, () => new Map<WebSocket, Silence>());
  readonly #timer = setInterval(() => this.#check(this.#group(this.#checked++)), CHECK_MS);
  #watched = 0;
  #checked = 0;

  watch(socket: WebSocket): void {
    const group = this.#group(this.#watched++);
    group.set(socket, { bytesRead: -1, checks: 0 });
    socket.on("close", () => group.delete(socket));
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #group(count: number): Map<WebSocket, Silence> {
    return this.#groups[count % GROUPS] as Map<WebSocket, Silence>;
  }

  #check(group: Map<WebSocket, Silence>): void {
    for (const [socket, silence] of group) {
      const tcp = tcpSocketOf(socket);
      const { bytesRead } = tcp;
      silence.checks = bytesRead === silence.bytesRead ? silence.checks + 1 : 0;
      silence.bytesRead = bytesRead;
      if (silence.checks === PING_AFTER_CHECKS && socket.readyState === WebSocket.OPEN) tcp.write(BEAT);
      else if (silence.checks === DROP_AFTER_CHECKS) socket.terminate();
    }
  }
}
