import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { inBackground } from "../background.ts";
import type { Settings } from "../settings.ts";
import { Heartbeat } from "./heartbeat.ts";

const ROOM_PATH = /^[\w./~%-]*\/[\w-]+\/[\w-]+\?[\w=&%.-]*$/;

function isRoomAddress({ url = "" }: IncomingMessage): boolean {
  return (
    url.startsWith("/") &&
    ROOM_PATH.test(url) &&
    /[?&]sessionId=[\w-]/.test(url) &&
    !url.includes("reconnectionToken")
  );
}

function ignore(): void {}

/** The WebSocket side of the server. Colyseus's HTTP routes are never mounted, so rooms are reached only by reservation. */
export class Transport extends WebSocketTransport {
  readonly #heartbeat = new Heartbeat();

  constructor(server: Server, settings: Settings) {
    super({ noServer: true, maxPayload: settings.MAX_MESSAGE_BYTES, pingInterval: 0 });
    this.wss.on("connection", (socket: WebSocket) => this.#heartbeat.watch(socket));
    server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      socket.on("error", ignore);
      if (isRoomAddress(request)) {
        const accept = (opened: WebSocket): boolean => this.wss.emit("connection", opened, request);
        inBackground(() => this.wss.handleUpgrade(request, socket, head, accept));
      } else {
        socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
      }
    });
  }

  override shutdown(): void {
    this.#heartbeat.stop();
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }
}
