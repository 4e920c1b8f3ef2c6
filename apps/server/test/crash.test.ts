import { setTimeout as sleep } from "node:timers/promises";
import { Api, TableClient } from "@matchtable/client";
import { seatOf, viewOf } from "@matchtable/protocol";
import { GAME_IDS, seededRandom } from "@matchtable/rules";
import { moveFor } from "@matchtable/testing/play";
import { startServerProcess } from "@matchtable/testing/server-process";
import { eventually, storedLog, tempFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, onTestFinished, test } from "vitest";
import { replayLog } from "../src/table/log/replay-log.ts";
import { partiesUnderKills } from "./party-crash.ts";

const KILLS = Number(process.env.CRASH_KILLS ?? 4);
/** What a guest, and what the host, sends in place of a move at certain points of the log. */
const INTERRUPTIONS = [
  { 10: { type: "askHost", to: "pause" }, 50: { type: "resign" } },
  { 20: { type: "pause" }, 30: { type: "resetTally" }, 40: { type: "pause" }, 90: { type: "endMatch" } },
];

test(`over ${KILLS} kills no acknowledged move is lost or repeated, at a table or in a party`, {
  timeout: 60_000 + KILLS * 20_000,
}, async () => {
  const DATA_DIR = tempFolder();
  const env = { DATA_DIR, BOT_PACE: "0", MAX_INTENTS_PER_SECOND: "100000", LOG_LEVEL: "info" };
  // A clean exit fills the compile cache, which a killed process never would.
  await (await startServerProcess(env)).stop("SIGTERM");
  let server = await startServerProcess(env);
  onTestFinished(() => server.stop());
  const api = new Api(server.url);
  const acknowledged: { code: string; id: string; seq: number }[] = [];
  const returns = [];
  const clients: TableClient[] = [];
  let playing = true;
  let ids = 0;
  let interrupted = 0;

  async function act(client: TableClient) {
    const { state, seat } = client;
    const hosting = state.host === client.member;
    const next = { lobby: hosting && { type: "start" }, finished: hosting && { type: "rematch" } }[
      state.status
    ];
    const control =
      hosting && state.paused ? { type: "resume" } : INTERRUPTIONS[Number(hosting)][state.seq % 97];
    const intent = next || control || (state.awaiting.includes(seat) && moveFor(state, seat));
    if (!intent || !playing || client.pending || client.link !== "open") return;
    const id = `intent-${ids++}`;
    const reply = await client.play({ id, ...intent });
    if (reply.ok) acknowledged.push({ code: client.code, id, seq: reply.seq });
    if (reply.ok || client.state.seq !== state.seq) void act(client);
  }

  for (const game of [...GAME_IDS, "match-collect"] as const) {
    const host = await TableClient.connect(api, await api.create({ game, name: "North" }));
    const guest = await TableClient.connect(api, await api.join(host.code, { name: "East" }));
    await accepted(host.send({ type: "addBot" }));
    for (const client of [host, guest]) {
      let { link, state: last } = client;
      clients.push(client);
      onTestFinished(() => client.close());
      client.subscribe(() => {
        if (client.link === "open" && link !== "open")
          returns.push({ last, state: client.state, member: client.member });
        if (client.link === "reconnecting" && link === "open" && client.pending) interrupted++;
        ({ link, state: last } = client);
        void act(client);
      });
      void act(client);
    }
  }

  const parties = partiesUnderKills(api, seededRandom("parties"));
  const random = seededRandom("kills");
  for (let kill = 0; kill < KILLS; kill++) {
    // Some kills come while clients are still rejoining.
    if (random.below(4) > 0) await eventually(() => clients.every(({ link }) => link === "open"));
    await sleep(random.below(400));
    await server.stop("SIGKILL");
    server = await startServerProcess({ ...env, PORT: server.port });
  }
  playing = false;
  await parties.stop();
  await eventually(() => clients.every(({ link, pending }) => link === "open" && !pending));
  expect(await server.stop("SIGTERM")).toBe(0);

  const logs = new Map(clients.map(({ code }) => [code, [...replayLog(storedLog(DATA_DIR, code))]]));
  const lost = acknowledged.filter(({ code, id, seq }) => logs.get(code)[seq - 1]?.entry.id !== id);
  const storedIds = [...logs.values()].flat().flatMap(({ entry }) => entry.id ?? []);
  const repeated = storedIds.length - new Set(storedIds).size;
  const tally = {
    kills: KILLS,
    acknowledged: acknowledged.length,
    interrupted,
    returns: returns.length,
    ...parties.check(DATA_DIR),
  };
  if (process.env.CRASH_KILLS) console.log({ ...tally, lost: lost.length, repeated });
  expect({ lost, repeated }).toEqual({ lost: [], repeated: 0 });
  expect(acknowledged.length).toBeGreaterThan(KILLS);
  const types = [...logs.values()].flat().map(({ entry }) => entry.type);
  expect(types).toEqual(expect.arrayContaining(["pause", "resume"]));
  expect(returns.length).toBeGreaterThanOrEqual(clients.length);

  // What each client held before a kill, and what it got back after it, are both moments of the one log.
  for (const { last, state, member } of returns) {
    expect(state.seq).toBeGreaterThanOrEqual(last.seq);
    for (const held of [last, state]) {
      const { play, pause } = logs.get(held.code)[held.seq - 1].state;
      const seat = seatOf(held.seats, member);
      const expected =
        play && JSON.parse(JSON.stringify({ board: play.board, seat, secret: play.secrets[seat] }));
      expect(viewOf(held, seat)).toEqual(expected);
      expect(held.paused).toBe(pause !== undefined);
    }
  }
});

test("SIGTERM ends the process cleanly, despite an unused reservation", async () => {
  const server = await startServerProcess({ DATA_DIR: tempFolder() });
  const api = new Api(server.url);
  const host = await TableClient.connect(api, await api.create({ game: "memory", name: "North" }));
  onTestFinished(() => host.close());
  await api.join(host.code, { name: "Never arrives" });
  expect(await server.stop("SIGTERM")).toBe(0);
  // This line is not written when the process gives up waiting at its deadline.
  await eventually(() => server.child.stdout.readableEnded);
  expect(JSON.parse(server.output.at(-1)).msg).toBe("stopped");
});
