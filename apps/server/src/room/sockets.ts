import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import type { Settings } from "../settings.ts";
import { tcpSocketOf } from "./colyseus-traps.ts";

const BEAT_MS = 5000;
/** Our own client speaks every 15 s, so it is never pinged. */
const PING_AFTER_BEATS = 4;
const DROP_AFTER_BEATS = 6;

const ROOM_PATH = /^[\w./~%-]*\/[\w-]+\/[\w-]+\?[\w=&%.-]*$/;

function isRoomAddress({ url = "" }: IncomingMessage): boolean {
  return (
    url.startsWith("/") &&
    ROOM_PATH.test(url) &&
    /[?&]sessionId=[\w-]/.test(url) &&
    !url.includes("reconnectionToken")
  );
}

/** The WebSocket side of the server. Colyseus's HTTP routes are never mounted, so rooms are reached only by reservation. */
export class Sockets extends WebSocketTransport {
  readonly #silence = new WeakMap<WebSocket, { bytesRead: number; beats: number }>();
  readonly #heartbeat = setInterval(() => this.#beat(), BEAT_MS);

  constructor(server: Server, settings: Settings) {
    super({ noServer: true, maxPayload: settings.MAX_MESSAGE_BYTES, pingInterval: 0 });
    this.attachToServer(server, { filter: isRoomAddress });
    server.on("upgrade", (request: IncomingMessage, socket: Duplex) => {
      if (isRoomAddress(request)) return;
      socket.on("error", () => {});
      socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
    });
  }

  override shutdown(): void {
    clearInterval(this.#heartbeat);
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }

  /** Pings only the sockets that have been silent, which spares busy and idle tables alike. */
  #beat(): void {
    for (const socket of this.wss.clients) {
      const { bytesRead } = tcpSocketOf(socket);
      const silence = this.#silence.get(socket);
      if (silence?.bytesRead !== bytesRead) this.#silence.set(socket, { bytesRead, beats: 0 });
      else if (++silence.beats === PING_AFTER_BEATS) socket.ping();
      else if (silence.beats >= DROP_AFTER_BEATS) socket.terminate();
    }
  }
}
