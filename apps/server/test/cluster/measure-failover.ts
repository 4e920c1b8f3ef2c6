/**
 * The figures in docs/cluster.md: `node apps/server/test/cluster/measure-failover.ts [TABLES] [SIGNAL]`.
 * Two servers behind Caddy share TABLES matches of two, each making a move a second. One is sent SIGNAL.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { Api, TableClient } from "@matchtable/client";
import { freePort, startCaddy, startPostgres, startRedis } from "@matchtable/testing/daemons";
import { awaitedPlayer, moveFor, reach } from "@matchtable/testing/play";
import { startServerProcess } from "@matchtable/testing/server-process";
import { accepted } from "@matchtable/testing/test-server";

const [tables = "100", signal = "SIGKILL"] = process.argv.slice(2);
const ADMIN_TOKEN = "admin";
const DEADLINE_MS = 180_000;
const undo: (() => unknown)[] = [];

async function startCluster() {
  const redis = await startRedis();
  undo.push(redis.close);
  const postgres = await startPostgres();
  undo.push(postgres.close);
  const env = { REDIS_URL: redis.url, DATABASE_URL: await postgres.database(), ADMIN_TOKEN };
  const port = await freePort();
  const start = async (name: string) => {
    const server = await startServerProcess({ ...env, PUBLIC_ADDRESS: `127.0.0.1:${port}/${name}` });
    undo.push(() => server.stop());
    return server;
  };
  const [victim, survivor] = [await start("server1"), await start("server2")];
  undo.push((await startCaddy(port, [victim.port, survivor.port])).close);
  return { api: new Api(`http://127.0.0.1:${port}/`, ADMIN_TOKEN), victim };
}

async function startMatch(api: Api) {
  const admission = await api.create({ game: "match-collect", name: "Host" });
  const host = await TableClient.connect(api, admission);
  const players = [host, await TableClient.connect(api, await api.join(host.code, { name: "Guest" }))];
  undo.push(() => players.map((player) => player.close()));
  await host.until(() => host.state.seats.every((seat) => seat.contributed));
  await reach(players, await accepted(host.send({ type: "start" })));
  return { players, doomed: admission.reservation.publicAddress?.endsWith("server1") };
}

/** Throws if the move is refused, or is not the very next entry of the table. */
async function playOne(players: TableClient[]) {
  const player = (await awaitedPlayer(players)) as TableClient;
  const { seq } = player.state;
  const stored = await accepted(player.play(moveFor(player.state, player.seat as number)));
  if (stored !== seq + 1) throw new Error(`Table ${player.code} went from entry ${seq} to ${stored}.`);
  await reach(players, stored);
}

async function measure() {
  const { api, victim } = await startCluster();
  const matches = [];
  while (matches.length < Number(tables)) matches.push(await startMatch(api));
  let struckAt = Number.POSITIVE_INFINITY;
  setTimeout(() => {
    victim.child.kill(signal as NodeJS.Signals);
    struckAt = performance.now();
  }, 5000);
  const waits: number[] = [];
  await Promise.all(
    matches.map(async ({ players, doomed }, index) => {
      await sleep((1000 * index) / matches.length);
      let dropped = false;
      for (const player of players) player.subscribe(() => (dropped ||= player.link !== "open"));
      // Once the signal is sent it does not wait for its second, so that only the outage is timed.
      while (doomed ? !dropped : performance.now() < struckAt + 3000) {
        await playOne(players);
        await Promise.race([sleep(1000), players[0]?.until(() => dropped).catch(() => {})]);
      }
      await playOne(players);
      if (doomed) waits.push(Math.round(performance.now() - struckAt));
    }),
  );
  waits.sort((a, b) => a - b);
  console.log({
    signal,
    tablesMoved: waits.length,
    medianMs: waits[waits.length >> 1],
    longestMs: waits.at(-1),
  });
}

try {
  const timeout = sleep(DEADLINE_MS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error("Timed out.")),
  );
  await Promise.race([measure(), timeout]);
} finally {
  for (const step of undo.reverse()) await step();
}
