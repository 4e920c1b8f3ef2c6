import { join } from "node:path";
import type { WebSocket } from "ws";
import { type Recording, SEATS } from "../recording.ts";
import { startProcess } from "../server-process.ts";
import { type DealtTable, type Driver, nextMessage, openSocket } from "./driver.ts";

/** socket.io's packets, in the game's namespace. */
const PACKET = {
  open: "0",
  ping: "2",
  pong: "3",
  connect: "40/match-collect,",
  event: "42/match-collect,",
} as const;

function event(...parts: unknown[]): string {
  return PACKET.event + JSON.stringify(parts);
}

function starts(data: Buffer, text: string): boolean {
  return data.toString("latin1", 0, text.length) === text;
}

async function post(url: string, body: object): Promise<Record<string, string>> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`boardgame.io's lobby answered ${response.status}.`);
  return (await response.json()) as Record<string, string>;
}

/** Straight to a WebSocket, with no long polling first. */
async function connect(url: string, sync: readonly unknown[]): Promise<WebSocket> {
  const socket = openSocket(`${url}socket.io/?EIO=4&transport=websocket`);
  socket.on("message", (data: Buffer) => {
    if (data.length === 1 && starts(data, PACKET.ping)) socket.send(PACKET.pong);
  });
  await nextMessage(socket, (data) => starts(data, PACKET.open));
  socket.send(PACKET.connect);
  await nextMessage(socket, (data) => starts(data, PACKET.connect));
  socket.send(event("sync", ...sync));
  await nextMessage(socket, (data) => starts(data, `${PACKET.event}["matchData"`));
  return socket;
}

function driver(deltaState: boolean): Driver {
  const update = `${PACKET.event}["${deltaState ? "patch" : "update"}"`;

  async function seat(url: string, { bits, moves }: Recording): Promise<DealtTable> {
    const lobby = `${url}games/match-collect`;
    const { matchID } = await post(`${lobby}/create`, { numPlayers: SEATS.length, setupData: bits });
    const sockets: WebSocket[] = [];
    const credentials: unknown[] = [];
    for (const playerID of SEATS.map(String)) {
      const { playerCredentials } = await post(`${lobby}/${matchID}/join`, {
        playerID,
        playerName: "Player",
      });
      credentials.push(playerCredentials);
      sockets.push(await connect(url, [matchID, playerID, playerCredentials, SEATS.length]));
    }
    return {
      sockets,
      message(index: number): string {
        const { seat, move } = moves[index] as Recording["moves"][number];
        const payload = {
          type: "play",
          args: [move],
          playerID: String(seat),
          credentials: credentials[seat],
        };
        return event("update", { type: "MAKE_MOVE", payload }, index, matchID, String(seat));
      },
      delivers(data: Buffer, index: number): boolean {
        if (!starts(data, update)) return false;
        // A refused move is answered too, but with the state's number unchanged.
        if (data.includes(deltaState ? `",${index},${index + 1},` : `"_stateID":${index + 1}`)) return true;
        throw new Error("boardgame.io refused a recorded move.");
      },
    };
  }

  const script = join(import.meta.dirname, "../servers/boardgameio.ts");
  return { start: () => startProcess([script], { DELTA_STATE: String(deltaState) }), seat };
}

export const boardgameio = driver(false);

/** Its option to send JSON patches, which spends CPU to save bytes. */
export const boardgameioDelta = driver(true);
