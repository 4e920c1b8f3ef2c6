import { lacks, sql } from "@matchtable/testing/daemons";
import { awaitedPlayer, moveFor } from "@matchtable/testing/play";
import { eventually } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { describe, expect, test } from "vitest";
import { tap } from "../raw-client.ts";
import { addressFor, connect, matchVia, playSome, rejoined, startNode, useBackends } from "./nodes.ts";

describe.skipIf(lacks("postgres", "redis-server"))("two processes", () => {
  const backends = useBackends();
  const startBoth = (env = backends.env) => Promise.all([startNode(env), startNode(env)]);

  test("start together on an empty database, share the tables, and answer for any code", async () => {
    const nodes = await startBoth({ ...backends.env, DATABASE_URL: await backends.postgres.database() });
    const [first, second] = nodes;
    const tables = await Promise.all(
      Array.from({ length: 6 }, () => first.api.create({ game: "match-mastery", name: "Host" })),
    );
    expect([await first.tables(), await second.tables()]).toEqual([3, 3]);
    for (const table of tables) {
      for (const { api } of nodes) expect(await addressFor(api, table)).toBe(table.reservation.publicAddress);
    }

    const far = tables.find(({ reservation }) => reservation.publicAddress === second.address);
    if (!far) throw new Error("The second process was given no table.");
    const pairs = Array.from({ length: 5000 }, (_, index) => ({
      name: `名${index}`,
      meaning: `it means ${index}`,
    }));
    await first.api.uploadPack(far.code, far.token, { title: "Large", pairs });
    expect((await connect(first.api, far)).state.pack).toMatchObject({ title: "Large" });
    expect(await first.api.table(far.code)).toEqual(await second.api.table(far.code));
    await expect(first.api.join(far.code, { token: "x".repeat(32) })).rejects.toMatchObject({ status: 401 });
    for (const { api } of nodes) expect(await codeOf(api.table("BCDFGH"))).toBe("no-such-table");
  });

  test("move a killed process's table to one new owner, with nothing lost and a move in flight played once", async () => {
    const [doomed, ...others] = await Promise.all([1, 2, 3].map(() => startNode(backends.env)));
    if (!doomed || !others[0]) throw new Error("No process started.");
    const { code, host, players, address } = await matchVia(others[0].api, doomed.api);
    expect(address).toBe(doomed.address);
    const before = host.state.seq;
    const player = (await awaitedPlayer(players)) as typeof host;

    const reply = player.play(moveFor(player.state, player.seat as number));
    const back = rejoined(players);
    await doomed.stop("SIGKILL");
    const addresses = await Promise.all([...others, ...others].map(({ api }) => addressFor(api, host)));
    expect(new Set(addresses).size).toBe(1);
    expect(others.map((node) => node.address)).toContain(addresses[0]);

    await back;
    expect(await accepted(reply)).toBe(before + 1);
    await playSome(players);
    const stored = await sql(backends.env.DATABASE_URL, "SELECT seq FROM entries WHERE code = $1", code);
    expect([host.state.seq, stored.length]).toEqual([before + 5, before + 5]);
  });

  test("let a frozen process neither fork its tables nor go on showing them when it wakes", async () => {
    const frozen = await startNode(backends.env);
    const { code, token } = await frozen.api.create({ game: "match-collect", name: "Host" });
    const writer = await tap(frozen.url, await frozen.api.join(code, { token }));
    const idle = await frozen.api.create({ game: "match-collect", name: "Idle" });
    const other = await startNode(backends.env);
    const watcher = await connect(other.api, idle);
    const watcherBack = rejoined([watcher]);
    await watcher.until(() => watcher.state.seats[0]?.contributed === true);

    frozen.child.kill("SIGSTOP");
    // This waits in the frozen process's socket, and has the seq that the new owner has not yet used.
    const stale = writer.send({ type: "addBot", level: "easy" });
    const [host, newcomer] = await Promise.all([
      other.api.join(code, { token }).then((admission) => tap(other.url, admission)),
      other.api.join(idle.code, { name: "Newcomer" }),
    ]);
    expect([host, newcomer].map(({ reservation }) => reservation.publicAddress)).toEqual([
      other.address,
      other.address,
    ]);
    const waiting = addressFor(frozen.api, newcomer);
    frozen.child.kill("SIGCONT");

    expect(await waiting).toBe(other.address);
    await expect(accepted(stale)).rejects.toThrow();
    await Promise.all([writer.closed, watcherBack]);
    expect(watcher.state.seats.map(({ name }) => name)).toEqual(["Idle", "Newcomer"]);
    expect(await accepted(host.send({ type: "addBot", level: "hard" }))).toBe(2);
    expect((await frozen.api.table(code)).seats).toHaveLength(2);
    await eventually(async () => (await frozen.tables()) === 0);
    expect((await frozen.api.create({ game: "memory", name: "Host" })).reservation.publicAddress).toBe(
      frozen.address,
    );
  });
});
