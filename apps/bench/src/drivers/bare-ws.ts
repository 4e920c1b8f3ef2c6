import { once } from "node:events";
import { join } from "node:path";
import type { WebSocket } from "ws";
import { type Recording, SEATS } from "../recording.ts";
import { startProcess } from "../server-process.ts";
import { type DealtTable, type Driver, openSocket } from "./driver.ts";

let tables = 0;

async function seat(url: string, { bits, moves }: Recording, spectators: number): Promise<DealtTable> {
  const name = tables++;
  const sockets: WebSocket[] = [];
  for (let place = 0; place < SEATS.length + spectators; place++) {
    const socket = openSocket(`${url}${name}/${bits}/${place}`);
    await once(socket, "open");
    sockets.push(socket);
  }
  // It answers a refused move by closing the socket.
  return { sockets, message: (index) => JSON.stringify(moves[index]?.move), delivers: () => true };
}

/** The reports call this server the floor. */
export const bareWs: Driver = {
  start: () => startProcess([join(import.meta.dirname, "../servers/bare-ws.ts")], {}),
  seat,
};
