import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { Api, TableClient } from "@matchtable/client";
import { games } from "@matchtable/rules/games";
import { awaitedPlayer, playOn, reach, startedTable } from "@matchtable/testing/play";
import { startServerProcess } from "@matchtable/testing/server-process";
import { eventually, query, serve, storedLog, tempFolder } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sqlitePath } from "../src/index.ts";
import { openSqliteFile } from "../src/store/sqlite/file.ts";
import { SqliteStore } from "../src/store/sqlite/sqlite-store.ts";
import { decodeEntry } from "../src/table/log/entry.ts";

const DRAW = { type: "draw", from: "deck" };

async function serveWithSpy(options = {}) {
  const store = new SqliteStore(sqlitePath(tempFolder()));
  const append = store.append.bind(store);
  return { server: await serve({ store, ...options }), append, spy: vi.spyOn(store, "append") };
}

test("nobody is told of a move until the store has it", async () => {
  const { server, append, spy } = await serveWithSpy();
  const players = await startedTable(server);
  const player = await awaitedPlayer(players);
  const { seq } = player.state;
  const disk = Promise.withResolvers<void>();
  spy.mockClear().mockImplementationOnce((entry) => disk.promise.then(() => append(entry)));
  const reply = player.play(DRAW);
  await eventually(() => spy.mock.calls.length > 0);
  // A malformed intent is answered without queueing, and so comes after anything already sent.
  await players.find((other) => other !== player).send({});
  expect([player.pending, ...players.map(({ state }) => state.seq)]).toEqual([true, seq, seq]);
  disk.resolve();
  expect(await accepted(reply)).toBe(seq + 1);
});

test("the commit that finishes a match stores its result, and no other commit does", async () => {
  const { server, spy } = await serveWithSpy();
  const players = await startedTable(server, 2, { game: "match-mastery" });
  const [host] = players;
  await playOn(players);
  await accepted(host.send({ type: "chat", text: "Again?" }));
  const summaries = spy.mock.calls.flatMap(([{ finishes, summary }]) =>
    summary ? [[finishes, JSON.parse(summary)]] : [],
  );
  expect(summaries).toMatchObject([
    [
      host.state.replay,
      {
        game: "match-mastery",
        result: host.state.result,
        seats: [{ name: "Host", member: host.member }, { name: "Player 1" }],
      },
    ],
  ]);
});

describe("a failing store", () => {
  test("refuses moves with a clear message, and people and bots go on when it recovers", async () => {
    const { server, spy } = await serveWithSpy();
    const host = await server.create({ options: { youngest: 0 } });
    await accepted(host.send({ type: "addBot" }));
    await accepted(host.send({ type: "start" }));
    const before = host.state;
    spy.mockRejectedValue(new Error("disk I/O error"));
    expect(await host.play(DRAW)).toMatchObject({
      error: { code: "store-unavailable", message: expect.stringMatching(/could not save/) },
    });
    expect(await codeOf(server.create())).toBe("store-unavailable");
    expect(host.state).toEqual(before);
    spy.mockReset();
    await accepted(host.play(DRAW));

    const original = SqliteStore.prototype.append;
    let failures = 0;
    spy.mockImplementation(function (entry) {
      if (entry.data.includes('"seat":1') && failures++ === 0)
        return Promise.reject(new Error("disk I/O error"));
      return original.call(this, entry);
    });
    await playOn([host], () => failures > 1);
    expect(host.state.suspended).toBe(false);
  });

  test("that kept a write it reported as failed does not get the move twice", async () => {
    const { server, append, spy } = await serveWithSpy();
    const player = await awaitedPlayer(await startedTable(server));
    const { seq } = player.state;
    spy.mockImplementationOnce((entry) =>
      append(entry).then(() => Promise.reject(new Error("connection lost"))),
    );
    expect(await codeOf(player.play({ id: "x", ...DRAW }))).toBe("store-unavailable");
    expect(await player.play({ id: "x", ...DRAW })).toEqual({ ok: true, seq: seq + 1 });
    expect(player.view?.secret.hand).toHaveLength(13);
  });

  test.runIf(process.platform === "linux")(
    "such as a file that cannot grow is survived by a real process",
    async () => {
      const DATA_DIR = tempFolder();
      const server = await startServerProcess({ DATA_DIR, MAX_CHATS_PER_MINUTE: "1000" });
      onTestFinished(() => server.stop());
      const api = new Api(server.url);
      const host = await TableClient.connect(api, await api.create({ game: "memory", name: "North" }));
      onTestFinished(() => host.close());
      await accepted(host.send({ type: "chat", text: "before" }));
      const limitFiles = (bytes: unknown) =>
        execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
      limitFiles(statSync(`${sqlitePath(DATA_DIR)}-wal`).size);
      expect(await codeOf(host.send({ type: "chat", text: "during" }))).toBe("store-unavailable");
      const health = async () => (await fetch(`${server.url}healthz`)).status;
      expect(await health()).toBe(503);
      limitFiles("unlimited");
      await eventually(async () => (await health()) === 200);
      await accepted(host.send({ type: "chat", text: "after" }));
      const said = storedLog(DATA_DIR, host.code).rows.flatMap(
        ({ data }) => JSON.parse(data).line?.text ?? [],
      );
      expect(said).toEqual(["before", "after"]);
    },
  );
});

describe("one table alone is suspended, with its data kept,", () => {
  test.each([
    ["an unreadable entry", "UPDATE entries SET data = '{oops' WHERE code = ? AND seq = 7"],
    ["a missing entry", "DELETE FROM entries WHERE code = ? AND seq = 7"],
    ["an illegal move", "UPDATE entries SET data = json_set(data, '$.seat', 3) WHERE code = ? AND seq = 7"],
    [
      "an entry from a newer release",
      "UPDATE entries SET data = json_set(data, '$.v', 99) WHERE code = ? AND seq = 7",
    ],
  ])("by %s in its log", async (_, damage) => {
    const server = await serve();
    const [damaged, sound] = [await startedTable(server), await startedTable(server)];
    await playOn(damaged, (moves) => moves === 6);
    const { code } = damaged[0];
    await server.restart(() => query(server.dataDir, damage, code));
    const kept = storedLog(server.dataDir, code);
    expect((await eventually(() => damaged[0].ending)).code).toBe("table-suspended");
    await accepted((await awaitedPlayer(sound)).play(DRAW));
    expect(storedLog(server.dataDir, code)).toEqual(kept);
  });

  test("by a bug in the rules, and plays on once that is mended", async () => {
    const server = await serve();
    const [unlucky, sound] = [await startedTable(server), await startedTable(server)];
    const player = await awaitedPlayer(unlucky);
    vi.spyOn(games["match-collect"], "play").mockImplementationOnce(() => {
      throw new Error("A bug that names gate-1");
    });
    const reply = await player.play(DRAW);
    expect(reply).toMatchObject({ error: { code: "table-suspended" } });
    expect(JSON.stringify(reply)).not.toContain("gate-1");
    expect(player.state.suspended).toBe(true);
    expect(await codeOf(player.play(DRAW))).toBe("table-suspended");
    await accepted((await awaitedPlayer(sound)).play(DRAW));
    await server.restart();
    await accepted(player.play(DRAW));
  });
});

describe("the SQLite file", () => {
  test("is written ahead and synced in full", () => {
    const database = openSqliteFile(sqlitePath(tempFolder()));
    const settings = database
      .prepare("SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync")
      .get();
    database.close();
    expect({ ...settings }).toEqual({ journal_mode: "wal", synchronous: 2, fullfsync: 1 });
  });

  test("is migrated step by step, all or nothing, and keeps its data", () => {
    const folder = tempFolder();
    const first = "CREATE TABLE t (a); INSERT INTO t VALUES (1)";
    const second = "ALTER TABLE t ADD COLUMN b DEFAULT 2";
    openSqliteFile(sqlitePath(folder), [first]).close();
    expect(() => openSqliteFile(sqlitePath(folder), [first, second, "NOT SQL"])).toThrow(/^DATA_DIR/);
    openSqliteFile(sqlitePath(folder), [first, second]).close();
    expect(query(folder, "SELECT * FROM t, pragma_user_version")).toEqual([{ a: 1, b: 2, user_version: 2 }]);
  });

  test("of a newer release is refused untouched", () => {
    const folder = tempFolder();
    openSqliteFile(sqlitePath(folder)).close();
    query(folder, "PRAGMA user_version = 99");
    const bytes = readFileSync(sqlitePath(folder));
    expect(() => openSqliteFile(sqlitePath(folder))).toThrow(/newer release/);
    expect(readFileSync(sqlitePath(folder)).equals(bytes)).toBe(true);
  });
});

test("an old log entry is read through each later upgrade", () => {
  const upgrades = [({ when, ...rest }) => ({ ...rest, at: when }), (entry) => ({ ...entry, type: "timer" })];
  expect(decodeEntry('{"v":1,"when":5,"type":"tick"}', upgrades)).toEqual({ at: 5, type: "timer" });
  expect(decodeEntry('{"v":2,"at":5,"type":"tick"}', upgrades)).toEqual({ at: 5, type: "timer" });
});

test("reviving a table does not read its earlier matches", async () => {
  const server = await serve();
  const players = await startedTable(server);
  await playOn(players);
  await reach(players, await accepted(players[0].send({ type: "rematch" })));
  await server.restart(() => query(server.dataDir, "UPDATE entries SET data = '' WHERE seq = 7"));
  await accepted(players[0].send({ type: "start" }));
});

test.each([
  [{}, ["fresh", "played"]],
  [{ RETENTION_DAYS: "30" }, ["fresh"]],
])("with %j, the tables left after a year of disuse are %j", async (env, left) => {
  const server = await serve({ env });
  const [lobby, fresh, played] = [await server.create(), await server.create(), await startedTable(server)];
  const codes = { lobby: lobby.code, fresh: fresh.code, played: played[0].code };
  for (const client of [lobby, fresh, ...played]) client.close();
  const age = "UPDATE tables SET used_at = used_at - 365 * 86400000 WHERE code != ?";
  await server.restart(() => query(server.dataDir, age, fresh.code));
  await eventually(async () => (await codeOf(server.api.table(lobby.code))) === "no-such-table");
  await eventually(() => query(server.dataDir, "SELECT * FROM erasures").length === 0);
  expect(Object.keys(codes).filter((name) => storedLog(server.dataDir, codes[name]).rows.length > 0)).toEqual(
    left,
  );
});
