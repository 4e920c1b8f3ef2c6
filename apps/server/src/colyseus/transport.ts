import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { PACKED_QUERY } from "@matchtable/protocol";
import { SOCKET_CHECK_PATH } from "@matchtable/protocol/admin";
import type { WebSocket } from "ws";
import { inBackground } from "../background.ts";
import type { Settings } from "../settings.ts";
import { Heartbeat } from "./heartbeat.ts";
import { processId } from "./matchmaker.ts";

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

function answerCheck(socket: WebSocket): void {
  socket.on("error", ignore).send(processId(), () => socket.terminate());
}

const packing = new WeakSet<WebSocket>();

export function asksForPackedEvents(socket: WebSocket): boolean {
  return packing.has(socket);
}

/** The WebSocket side of the server. Colyseus's HTTP routes are never mounted, so rooms are reached only by reservation. */
export class Transport extends WebSocketTransport {
  readonly #heartbeat = new Heartbeat();

  constructor(server: Server, settings: Settings) {
    super({ noServer: true, maxPayload: settings.MAX_MESSAGE_BYTES, pingInterval: 0 });
    this.wss.prependListener("connection", (socket: WebSocket, { url = "" }: IncomingMessage) => {
      this.#heartbeat.watch(socket);
      const query = new URLSearchParams(url.split("?")[1]);
      if (query.has(PACKED_QUERY.name, PACKED_QUERY.value)) packing.add(socket);
    });
    server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      socket.on("error", ignore);
      if (isRoomAddress(request)) {
        const accept = (opened: WebSocket): boolean => this.wss.emit("connection", opened, request);
        inBackground(() => this.wss.handleUpgrade(request, socket, head, accept));
      } else if (request.url?.endsWith(`/${SOCKET_CHECK_PATH}`)) {
        inBackground(() => this.wss.handleUpgrade(request, socket, head, answerCheck));
      } else {
        socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
      }
    });
  }

  /** Each client rejoins by itself. */
  dropSockets(): void {
    for (const socket of this.wss.clients) socket.terminate();
  }

  override shutdown(): void {
    this.#heartbeat.stop();
    this.dropSockets();
    super.shutdown();
  }
}
