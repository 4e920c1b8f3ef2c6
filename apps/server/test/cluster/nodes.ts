import { Api, TableClient } from "@matchtable/client";
import type { Admission } from "@matchtable/protocol";
import {
  freePort,
  PASSWORD,
  type PostgresServer,
  type RedisServer,
  startPostgres,
  startRedis,
} from "@matchtable/testing/daemons";
import { playOn, reach } from "@matchtable/testing/play";
import { startServerProcess } from "@matchtable/testing/server-process";
import { eventually } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const ADMIN_TOKEN = "admin";

/** One Redis and one database for the tests around this call. */
export function useBackends(options?: { tls: boolean }) {
  const backends = {} as {
    redis: RedisServer;
    postgres: PostgresServer;
    env: { REDIS_URL: string; DATABASE_URL: string };
  };
  beforeAll(async () => {
    [backends.redis, backends.postgres] = await Promise.all([startRedis(), startPostgres(options)]);
    backends.env = { REDIS_URL: backends.redis.url, DATABASE_URL: await backends.postgres.database() };
  });
  afterAll(() => Promise.all([backends.redis?.close(), backends.postgres?.close()]));
  return backends;
}

export type Node = Awaited<ReturnType<typeof startNode>>;

/** A server process for the current test. Whatever happens to it, it must print only log lines, and no password. */
export async function startNode(env: Record<string, string>) {
  const PORT = env.PORT ?? `${await freePort()}`;
  const address = env.PUBLIC_ADDRESS ?? `127.0.0.1:${PORT}`;
  const limits = { MAX_INTENTS_PER_SECOND: "100000", ADMIN_TOKEN };
  const server = await startServerProcess({ ...limits, PORT, PUBLIC_ADDRESS: address, ...env });
  onTestFinished(async () => {
    await server.stop();
    expect(server.output.filter((line) => !line.startsWith("{") || line.includes(PASSWORD))).toEqual([]);
  });
  const health = async () => {
    const response = await fetch(`${server.url}healthz`);
    return response.ok ? "ok" : `${response.status} ${(await response.json()).error.code}`;
  };
  return {
    ...server,
    address,
    api: new Api(server.url, ADMIN_TOKEN),
    health,
    healthy: () => eventually(async () => (await health()) === "ok"),
    /** How many rooms it has. */
    async tables() {
      const response = await fetch(`${server.url}metrics`, {
        headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
      });
      return Number(/^matchtable_tables (\d+)/m.exec(await response.text())?.[1]);
    },
  };
}

export async function connect(api: Api, admission: Admission) {
  const client = await TableClient.connect(api, admission);
  onTestFinished(() => client.close());
  return client;
}

/** A match of two, a few moves in, whose players make their requests to `api`. */
export async function matchVia(api: Api, founder = api) {
  const admission = await founder.create({ game: "match-collect", name: "Host" });
  const { code, reservation } = admission;
  const host = await connect(api, admission);
  const players = [host, await connect(api, await api.join(code, { name: "Guest" }))] as const;
  await host.until(() => host.state.seats.filter((seat) => seat.contributed).length === 2);
  await reach(players, await accepted(host.send({ type: "start" })));
  await playSome(players);
  return { code, host, players, address: reservation.publicAddress };
}

export function playSome(players: readonly TableClient[]) {
  return playOn(players, (moves) => moves === 4);
}

/** What each player sees of the game. */
export function sights(players: readonly TableClient[]) {
  return players.map(({ state, view }) => ({ seq: state.seq, view }));
}

/** Resolves when all of them have lost their sockets and got new ones. Call it before the cause. */
export function rejoined(players: readonly TableClient[]) {
  return Promise.all(
    players.map(async (player) => {
      await player.until(() => player.link === "reconnecting");
      await player.until(() => player.link === "open");
    }),
  );
}

/** The PUBLIC_ADDRESS to which a member is sent. */
export async function addressFor(api: Api, { code, token }: Pick<Admission, "code" | "token">) {
  return (await api.join(code, { token })).reservation.publicAddress;
}
