import { lacks } from "@matchtable/testing/daemons";
import { awaitedPlayer, moveFor, reach } from "@matchtable/testing/play";
import { eventually } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { Redis } from "ioredis";
import { describe, expect, test } from "vitest";
import { PubSub, redisAt } from "../../src/colyseus/redis.ts";
import {
  addressFor,
  connect,
  matchVia,
  playSome,
  rejoined,
  sights,
  startNode,
  useBackends,
} from "./nodes.ts";
import { proxyTo } from "./tcp-proxy.ts";

const NEW_TABLE = { game: "match-collect", name: "Host" } as const;

describe.skipIf(lacks("postgres", "redis-server"))("a cluster", () => {
  const backends = useBackends();

  test("plays on without Redis, refuses what needs it, and recovers when it comes back empty", async () => {
    // Like a published Docker port, the relay accepts connections for a stopped Redis and then drops them.
    const relayed = { ...backends.env, REDIS_URL: (await proxyTo(backends.env.REDIS_URL)).url };
    const [owner, other] = await Promise.all([startNode(backends.env), startNode(relayed)]);
    const { code, host, players } = await matchVia(owner.api);
    const left = await connect(other.api, await other.api.create(NEW_TABLE));
    await backends.redis.stop();

    await eventually(async () => (await other.health()) === "503 cluster-unavailable");
    await expect(other.api.table(code)).rejects.toMatchObject({ status: 503, code: "cluster-unavailable" });
    expect(await codeOf(other.api.create(NEW_TABLE))).toBe("cluster-unavailable");
    const back = rejoined([host]);
    host.drop();
    await back;
    await playSome(players);
    left.close();
    await eventually(async () => (await other.tables()) === 0);

    await backends.redis.start();
    await Promise.all([owner.healthy(), other.healthy()]);
    const redis = new Redis(backends.env.REDIS_URL);
    await eventually(async () => (await redis.keys("matchtable:tables:*")).length > 0);
    redis.disconnect();
    expect(await addressFor(other.api, host)).toBe(owner.address);
    const spectator = await connect(other.api, await other.api.join(code, { spectate: true }));
    await playSome(players);
    await reach([spectator], host.state.seq);
    expect((await owner.api.table(left.code)).status).toBe("lobby");

    await backends.redis.stop();
    expect(await owner.stop("SIGTERM")).toBe(0);
    expect(owner.output.at(-1)).toContain('"msg":"stopped"');
    await backends.redis.start();
  });

  test("counts Redis as away until it can both send and hear", async () => {
    const pubSub = new PubSub(redisAt(backends.env.REDIS_URL));
    await pubSub.connect();
    for (const connection of [pubSub.sub, pubSub.pub]) {
      expect(pubSub.connected).toBe(true);
      const lost = new Promise((resolve) => connection.once("close", () => resolve(pubSub.connected)));
      connection.disconnect(true);
      expect(await lost).toBe(false);
      await eventually(() => connection.status === "ready");
    }
    pubSub.shutdown();
  });

  test("moves the people from a process that is cut off from Redis, once another has their table", async () => {
    const proxy = await proxyTo(backends.env.REDIS_URL);
    const [cutOff, other] = await Promise.all([
      startNode({ ...backends.env, REDIS_URL: proxy.url }),
      startNode(backends.env),
    ]);
    const { code, host, players, address } = await matchVia(other.api, cutOff.api);
    expect(address).toBe(cutOff.address);
    const before = sights(players);
    const back = rejoined(players);

    proxy.hang();
    const [refused, table] = await Promise.all([codeOf(cutOff.api.table("BCDFGH")), other.api.table(code)]);
    expect([refused, table.status]).toEqual(["cluster-unavailable", "playing"]);
    await back;
    expect(sights(players)).toEqual(before);
    await playSome(players);

    proxy.replace();
    await cutOff.healthy();
    expect(await addressFor(cutOff.api, host)).toBe(other.address);
  });

  test("refuses moves while PostgreSQL is down, goes on when it is back, and shuns a process that alone has lost it", async () => {
    const proxy = await proxyTo(backends.env.DATABASE_URL);
    const [owner, other] = await Promise.all([
      startNode({ ...backends.env, DATABASE_URL: proxy.url }),
      startNode(backends.env),
    ]);
    const { code, host, players } = await matchVia(other.api, owner.api);
    const player = (await awaitedPlayer(players)) as typeof host;
    const move = moveFor(player.state, player.seat as number);
    const before = sights(players);
    await backends.postgres.stop();

    expect(await codeOf(player.play(move))).toBe("store-unavailable");
    for (const { api, health } of [owner, other]) {
      expect(await health()).toBe("503 store-unavailable");
      for (const ask of [
        () => api.create(NEW_TABLE),
        () => api.table(code),
        () => api.replay("0".repeat(32)),
      ]) {
        await expect(ask()).rejects.toMatchObject({ status: 503, code: "store-unavailable" });
      }
    }
    expect(sights(players)).toEqual(before);

    await backends.postgres.start();
    await Promise.all([owner.healthy(), other.healthy()]);
    await reach(players, await accepted(player.play(move)));
    expect(host.state.seq).toBe((before[0]?.seq as number) + 1);
    await playSome(players);

    // On a slow machine the table may have moved already, to whichever process had the store back first.
    const back = (await owner.tables()) > 0 && rejoined(players);
    proxy.cut();
    await back;
    await eventually(async () => (await addressFor(other.api, host).catch(() => {})) === other.address);
    await playSome(players);
    const created = await eventually(() => other.api.create(NEW_TABLE).catch(() => undefined));
    expect(created.reservation.publicAddress).toBe(other.address);
  });
});
