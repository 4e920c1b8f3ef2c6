/** The least that a server could do: the rules, and one small message to each client. No views, checks or log. */
import type { AddressInfo } from "node:net";
import { advance, isRefusal, type Match } from "@matchtable/rules";
import type { MatchCollect } from "@matchtable/rules/match-collect";
import { type WebSocket, WebSocketServer } from "ws";
import { deal } from "../recording.ts";

interface Table {
  match: Match<MatchCollect>;
  seq: number;
  readonly sockets: WebSocket[];
}

const tables = new Map<string, Table>();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }));
});

server.on("connection", (socket, request) => {
  const [, name = "", bits = "", place] = (request.url as string).split("/");
  const table = tables.get(name) ?? { match: deal(bits), seq: 0, sockets: [] };
  const seat = Number(place);
  tables.set(name, table);
  table.sockets.push(socket);
  socket.on("message", (data) => {
    const move = JSON.parse(String(data));
    const match = advance(table.match, { at: 0, seat, move });
    if (isRefusal(match)) return socket.close();
    table.match = match;
    const update = Buffer.from(JSON.stringify({ seq: ++table.seq, seat, type: move.type }));
    for (const listener of table.sockets) listener.send(update);
  });
});
