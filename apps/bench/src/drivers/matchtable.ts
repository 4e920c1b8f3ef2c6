import { join } from "node:path";
import { Api } from "@matchtable/client";
import { type Admission, PACKED_QUERY, type Reply } from "@matchtable/protocol";
import { commitmentTo } from "@matchtable/rules";
import { pack, unpack } from "msgpackr";
import type { WebSocket } from "ws";
import { type Recording, SEATS, SEED } from "../recording.ts";
import { startProcess } from "../server-process.ts";
import { type DealtTable, type Driver, nextMessage, openSocket } from "./driver.ts";

/** The first byte of a Colyseus message. */
const CODE = { join: 10, state: 14, patch: 15, request: 21, response: 22 } as const;
const REQUEST_HEAD = Buffer.concat([Buffer.of(CODE.request, 0), pack("intent")]);
const RESPONSE_HEAD_BYTES = 3;
const UNLIMITED = String(2 ** 31 - 1);

let intents = 0;

/** Its id is as long as those of our own client. */
function request(intent: object): Buffer {
  return Buffer.concat([REQUEST_HEAD, pack({ id: (intents++).toString(36).padStart(12, "0"), ...intent })]);
}

function expectAccepted(response: Buffer): void {
  const reply: Reply = unpack(response.subarray(RESPONSE_HEAD_BYTES));
  if (!reply.ok) throw new Error(`Matchtable refused a recorded move: ${reply.error.message}`);
}

export async function ask(socket: WebSocket, intent: object): Promise<void> {
  socket.send(request(intent));
  expectAccepted(await nextMessage(socket, (data) => data[0] === CODE.response));
}

export async function connect(url: string, { reservation }: Admission): Promise<WebSocket> {
  const query = `sessionId=${reservation.sessionId}&${PACKED_QUERY.name}=${PACKED_QUERY.value}`;
  const socket = openSocket(`${url}${reservation.processId}/${reservation.roomId}?${query}`);
  await nextMessage(socket, (data) => data[0] === CODE.join);
  socket.send(Buffer.of(CODE.join));
  await nextMessage(socket, (data) => data[0] === CODE.state);
  return socket;
}

export async function seat(
  url: string,
  { bits, moves }: Recording,
  spectators: number,
): Promise<DealtTable & { readonly admission: Admission }> {
  const api = new Api(url);
  const admission = await api.create({ game: "match-collect", name: "Player 1" });
  const host = await connect(url, admission);
  const sockets = [host];
  for (let count = 2; count <= SEATS.length + spectators; count++) {
    const body = { name: `Player ${count}`, spectate: count > SEATS.length };
    sockets.push(await connect(url, await api.join(admission.code, body)));
  }
  await ask(host, { type: "contribute", commitment: commitmentTo(SEED), bits });
  await ask(host, { type: "start" });
  return {
    admission,
    sockets,
    message(index: number): Buffer {
      const { move, turn } = moves[index] as Recording["moves"][number];
      // A table counts its lobby as a turn.
      return request({ turn: turn + 1, ...move });
    },
    delivers(data: Buffer): boolean {
      if (data[0] === CODE.response) expectAccepted(data);
      return data[0] === CODE.patch;
    },
  };
}

export const matchtable: Driver = {
  // The limits are still checked. They are raised because one address sends everything, as fast as it can.
  start: (dataDir) =>
    startProcess([join(import.meta.dirname, "../servers/matchtable.ts")], {
      DATA_DIR: dataDir,
      MAX_INTENTS_PER_SECOND: UNLIMITED,
      MAX_REQUESTS_PER_SECOND: UNLIMITED,
      MAX_TABLES_PER_ADDRESS: UNLIMITED,
    }),
  seat,
};
