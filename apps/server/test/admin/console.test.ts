import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PartyClient } from "@matchtable/client";
import { AdminApi } from "@matchtable/client/admin-api";
import { healthSchema, SLOWER, tableDetailSchema, tableListSchema } from "@matchtable/protocol/admin";
import { verifyRecord } from "@matchtable/rules/replay";
import { gatheredParty, sitAt } from "@matchtable/testing/party";
import { playOn, startedTable } from "@matchtable/testing/play";
import { bytesIn, eventually, query, serve, tempFolder } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ActivityLog, totalActivity } from "../../src/admin/activity.ts";
import { ReplayFiles } from "../../src/http/replays.ts";
import { readSettings, restore } from "../../src/index.ts";
import { Metrics } from "../../src/metrics.ts";
import { Listings } from "../../src/store/listings.ts";
import { SqliteStore } from "../../src/store/sqlite/sqlite-store.ts";

const TOKEN = "the-operator's-own-token";

async function operate(env = {}) {
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(line) });
  const server = await serve({ env: { ADMIN_TOKEN: TOKEN, ...env }, log });
  onTestFinished(() => expect(lines.join()).not.toContain(TOKEN));
  const admin = new AdminApi(server.url, TOKEN);
  const found = async (query) => (await admin.tables(query)).tables.map(({ code }) => code).sort();
  return { server, admin, lines, found };
}

const endingOf = (client) => eventually(() => client.ending?.code);

async function listenTo(server, credentials) {
  const client = await PartyClient.connect(server.api, credentials);
  onTestFinished(() => client.close());
  return client;
}

describe("the operator's routes", () => {
  const ROUTES = [
    ...["health", "tables", "tables/BCDFGH", "parties/BCDFGH", "backup"].map((path) => ["GET", path]),
    ...["tables/BCDFGH/close", "parties/BCDFGH/close", "announce"].map((path) => ["POST", path]),
    ...["tables/BCDFGH", "parties/BCDFGH", "announce"].map((path) => ["DELETE", path]),
    ["PUT", "new-tables"],
  ];
  const statuses = async (url, headers = {}) => {
    const seen = new Set();
    for (const [method, path] of ROUTES)
      seen.add((await fetch(`${url}api/admin/${path}`, { method, headers })).status);
    return [...seen];
  };

  test("do not exist without ADMIN_TOKEN", async () => {
    expect(await statuses((await serve()).url, { authorization: "Bearer any" })).toEqual([404]);
  });

  test("want the token, and after too many wrong ones do not tell the right one", async () => {
    const { server, admin, lines } = await operate({ MAX_WRONG_GUESSES: `${ROUTES.length + 1}` });
    expect(await statuses(server.url)).toEqual([401]);
    expect(await statuses(server.url, { authorization: "Bearer almost" })).toEqual([401]);
    expect(await codeOf(admin.health())).toBe("accepted");
    expect(await codeOf(new AdminApi(server.url, "almost").health())).toBe("token-required");
    expect(await codeOf(admin.health())).toBe("too-many-guesses");
    expect(lines.filter((line) => line.includes("wrong admin token"))).toHaveLength(ROUTES.length + 1);
    expect(lines.join()).not.toContain("almost");
  });
});

test("the list finds tables and parties by code, status or any name they have had, and opens no room", async () => {
  const { server, admin, found } = await operate();
  const players = await startedTable(server, 2, { name: "Zoë O'Neil" });
  const [host, guest] = players;
  await playOn(players, (moves) => moves === 3);
  await accepted(guest.send({ type: "chat", text: '<b>"type":"timer"}</b>' }));
  const lobby = await server.create({ game: "match-mastery", name: "100% Real_Name" });
  const party = await gatheredParty(server.api, 2);
  expect(await found({ q: "real_n" })).toEqual([lobby.code]);
  await accepted(lobby.send({ type: "rename", name: "Other" }));

  const { tables } = tableListSchema.parse(await admin.tables());
  expect(tables.find(({ code }) => code === host.code)).toEqual({
    code: host.code,
    kind: "table",
    game: "match-collect",
    status: "playing",
    closed: false,
    people: ["Zoë O'Neil", "Player 1"],
    connected: 2,
    lastUsed: expect.closeTo(Date.now(), -6),
  });
  const detail = await admin.show(host.code);
  // Parsing drops whatever the schema does not name, such as a card, a seed or a token.
  expect(tableDetailSchema.parse(detail)).toEqual(detail);
  expect(detail.people.map(({ name, host, connected }) => [name, host, connected])).toEqual([
    ["Zoë O'Neil", true, true],
    ["Player 1", false, true],
  ]);
  expect(detail.chat).toMatchObject([{ name: "Player 1", text: '<b>"type":"timer"}</b>' }]);

  await accepted(host.send({ type: "endMatch" }));
  for (const client of [...players, lobby]) client.close();
  await server.restart();
  expect(await found({ q: "ZOE o'" })).toEqual([host.code]);
  expect(await found({ q: "%" })).toEqual([lobby.code]);
  expect(await found({ q: "guest 1" })).toEqual([party.code]);
  expect(await found({ q: party.code.toLowerCase().replace(/.../, "$&-") })).toEqual([party.code]);
  expect(await found({ q: lobby.code.slice(1) })).toEqual([lobby.code]);
  expect(await found({ status: "finished" })).toEqual([host.code]);
  expect(await found({ status: "lobby", q: "zoe" })).toEqual([]);
  expect(await admin.show(lobby.code)).toMatchObject({ formerNames: ["100% Real_Name"], connected: 0 });
  expect(await admin.show(party.code)).toMatchObject({ kind: "party", status: "gathering" });
  expect(server.tables()).toEqual([]);
  expect(await codeOf(admin.tables({ after: "page 2" }))).toBe("bad-request");
  for (const code of ["nonsense", "", ".."])
    for (const act of ["show", "close", "erase"])
      expect(await codeOf(admin[act](code))).toBe("no-such-table");
});

test("pages of the list give each table once, a damaged one included, which can still be erased", async () => {
  const { server, admin, found } = await operate();
  const { code } = await server.api.create({ game: "memory", name: "Model" });
  await server.restart();
  const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600)";
  query(
    server.dataDir,
    `${numbers} INSERT INTO entries SELECT 'T' || i, 1, data FROM n, entries WHERE seq = 1`,
  );
  query(
    server.dataDir,
    `${numbers} INSERT INTO tables (code, open_seq, used_at) SELECT 'T' || i, 1, ${Date.now()} - i / 7 FROM n`,
  );
  query(server.dataDir, "UPDATE entries SET data = '{' WHERE code = ?", code);
  query(server.dataDir, "DELETE FROM listings");
  const codes = [];
  for (let page = { tables: [], next: "" }; page.next !== undefined; ) {
    page = await admin.tables({ after: page.next });
    codes.push(...page.tables.map(({ code }) => code));
  }
  expect([codes.length, new Set(codes).size]).toEqual([601, 601]);
  expect(await found({ status: "suspended" })).toEqual([code]);
  expect(await codeOf(admin.close(code))).toBe("table-suspended");
  await admin.erase(code);
  expect(await found({ status: "suspended" })).toEqual([]);
});

test("closing ends the match, sends everyone away for good, and keeps the replay", async () => {
  const { server, admin, lines } = await operate();
  const players = await startedTable(server);
  const [{ code, token }] = players;
  const watcher = await server.join(code, { spectate: true });
  await playOn(players, (moves) => moves === 2);
  await accepted(players[0].send({ type: "pause" }));
  await admin.close(code);
  for (const client of [...players, watcher]) expect(await endingOf(client)).toBe("table-closed");
  expect(players[0].state.result.reason).toBe("ended");
  await server.restart();
  await admin.close(code);
  for (const body of [{ token }, { name: "Late" }, { spectate: true }])
    expect(await codeOf(server.api.join(code, body))).toBe("table-closed");
  expect(await server.api.table(code)).toMatchObject({ status: "finished", closed: true });
  expect(await admin.show(code)).toMatchObject({ status: "finished", closed: true });
  expect(verifyRecord(await server.api.replay(players[0].state.replay))).toBeUndefined();
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ action: "close", table: code, from: "127.0.0.1" }),
  );
});

test("the list follows a long-idle table that changes with nobody connected", async () => {
  const { server, admin, found } = await operate();
  const create = () => server.api.create({ game: "memory", name: "Host" });
  const [closed, joined] = [await create(), await create()];
  await server.restart(() => query(server.dataDir, "UPDATE tables SET used_at = used_at - 7200000"));
  expect(await found({})).toHaveLength(2);
  await admin.close(closed.code);
  await server.api.join(joined.code, { name: "Latecomer" });
  expect((await admin.tables({ q: closed.code })).tables).toMatchObject([{ closed: true }]);
  expect(await found({ q: "latecomer" })).toEqual([joined.code]);
});

test("a slow table that waits without a room is closed, and shown so", async () => {
  const { server, admin } = await operate();
  const host = await server.create();
  await accepted(host.send({ type: "setSettings", settings: { slow: true } }));
  host.close();
  await server.restart();
  await admin.close(host.code);
  expect(await server.api.table(host.code)).toMatchObject({ slow: true, status: "finished", closed: true });
  expect(server.tables()).toEqual([]);
});

test("erasing a table in use leaves nothing of it in the folder or the caches, and harms no other", async () => {
  const { server, admin, found } = await operate();
  const others = await startedTable(server);
  const host = await server.create({ game: "match-mastery", name: "Forgotten Child" });
  const pairs = Array.from({ length: 12 }, (_, i) => ({ name: `Forgotten ${i}`, meaning: `Word ${i}` }));
  await server.api.uploadPack(host.code, host.token, { title: "Forgotten pack", pairs });
  for (const type of ["addBot", "start", "endMatch"]) await accepted(host.send({ type }));
  await accepted(host.send({ type: "chat", text: "Forgotten line" }));
  const { replay } = host.state;
  await server.api.replay(replay);
  expect(await found({ q: "forgotten" })).toEqual([host.code]);
  expect(bytesIn(server.dataDir)).toMatch(/forgotten child/);
  const cleared = vi.spyOn(ReplayFiles.prototype, "clear");

  // A rematch would write the whole lobby again, and each newcomer would bring the room back.
  const erasing = admin.erase(host.code);
  void host.send({ type: "rematch" });
  const arrivals = Array.from({ length: 10 }, (_, i) =>
    codeOf(server.api.join(host.code, { name: `Forgotten ${i}`, spectate: true })),
  );
  expect(await erasing).toEqual({ ok: true, erased: [host.code], cleared: true });
  await Promise.all(arrivals);
  expect(await endingOf(host)).toBe("no-such-table");
  expect(bytesIn(server.dataDir)).not.toMatch(/forgotten/i);
  expect(cleared).toHaveBeenCalled();
  expect(await codeOf(server.api.replay(replay))).toBe("no-such-replay");
  expect(await codeOf(admin.erase(host.code))).toBe("no-such-table");
  expect([server.tables(), await found({})]).toEqual([[others[0].code], [others[0].code]]);
  await playOn(others, (moves) => moves === 2);
});

test("a practice table obeys the password and stop-new, and outlasts its erased source without its names", async () => {
  const { server, admin } = await operate({ SERVER_PASSWORD: "open" });
  const players = await startedTable(server, 2, { name: "Forgotten Child", password: "open" });
  await playOn(players, (moves) => moves === 3);
  await accepted(players[0].send({ type: "chat", text: "Forgotten line" }));
  await accepted(players[0].send({ type: "endMatch" }));
  const body = { name: "Ada", password: "open", from: { replay: players[0].state.replay, at: 3, seat: 1 } };
  expect(await codeOf(server.create({ ...body, password: undefined }))).toBe("password-required");
  await admin.allowNewTables(false);
  expect(await codeOf(server.create(body))).toBe("new-tables-off");
  await admin.allowNewTables(true);
  const client = await server.create(body);

  const outline = vi.spyOn(Listings.prototype, "outline");
  onTestFinished(() => outline.mockRestore());
  await admin.show(client.code);
  // The opening and the start, without the copied moves.
  expect(outline.mock.settledResults.at(-1).value.rows).toHaveLength(2);

  await admin.erase(players[0].code);
  expect(bytesIn(server.dataDir)).not.toMatch(/forgotten/i);
  expect(await codeOf(server.create(body))).toBe("no-such-replay");
  await accepted(client.send({ type: "endMatch" }));
  expect(verifyRecord(await server.api.replay(client.state.replay))).toBeUndefined();
});

test("an erasure whose bytes cannot be cleared yet says so, and the table is gone all the same", async () => {
  const { server, admin, found } = await operate();
  const { code } = await server.create();
  const failing = vi.spyOn(SqliteStore.prototype, "finishErasures").mockRejectedValue(new Error("Disk"));
  onTestFinished(() => failing.mockRestore());
  expect(await admin.erase(code)).toEqual({ ok: true, erased: [code], cleared: false });
  expect(await found({})).toEqual([]);
});

describe("a party", () => {
  test("is closed in mid-round with its tables, and erased with those of every round", async () => {
    const { server, admin, found } = await operate();
    const party = await gatheredParty(server.api, 4, { tableSize: 2, rounds: 3, sameDeals: true });
    for (const type of ["startRound", "endRound", "startRound"]) await party.send({ type });
    const guest = await listenTo(server, party.guests[0]);
    const seat = await sitAt(server.api, guest.place.table);
    await admin.close(party.code);
    expect([await endingOf(guest), await endingOf(seat)]).toEqual(["party-closed", "table-closed"]);
    expect(await codeOf(party.send({ type: "startRound" }))).toBe("party-closed");
    expect(await codeOf(server.api.joinParty(party.code, { name: "Late" }))).toBe("party-closed");
    const rounds = await server.api.partyRounds(party.code, party.token);
    expect(await server.api.replay(rounds[1].tables[0].replay)).toMatchObject({ game: "memory" });

    const all = await found({});
    expect((await admin.erase(party.code)).erased.sort()).toEqual(all);
    expect([all.length, await found({}), server.tables()]).toEqual([5, [], []]);
    expect(bytesIn(server.dataDir)).not.toMatch(/guest \d/i);
  });

  test("is closed although one of its tables is damaged", async () => {
    const { server, admin } = await operate();
    const party = await gatheredParty(server.api, 42, { tableSize: 2 });
    await party.send({ type: "startRound" });
    const { tables } = await party.look();
    await server.restart(() =>
      query(server.dataDir, "UPDATE entries SET data = '{' WHERE code = ?", tables[0].code),
    );
    await admin.close(party.code);
    expect(await server.api.table(tables.at(-1).code)).toMatchObject({ closed: true });
  });

  test("finishes its round when one of its tables is erased", async () => {
    const { server, admin } = await operate();
    const party = await gatheredParty(server.api, 2, { tableSize: 2, rounds: 2 });
    await party.send({ type: "startRound" });
    await admin.erase((await party.look()).tables[0].code);
    await eventually(async () => (await party.look()).status === "between");
  });
});

test("an announcement reaches tables, parties and those who come later, until it is withdrawn", async () => {
  const { server, admin, lines } = await operate();
  const party = await gatheredParty(server.api, 1);
  const clients = [
    await server.create(),
    await listenTo(server, party),
    await listenTo(server, { code: party.code }),
  ];
  await admin.announce({ text: " Restart\nat <six> " });
  clients.push(await server.create());
  const heard = () => clients.map(({ state }) => state.serverAnnouncement?.text);
  await eventually(() => heard().every((text) => text === "Restart at <six>"));
  expect((await server.api.info()).announcement.text).toBe("Restart at <six>");
  await admin.withdrawAnnouncement();
  await eventually(() => heard().every((text) => text === undefined));
  for (const text of ["\u200b", "x".repeat(501)])
    expect(await codeOf(admin.announce({ text }))).toBe("bad-request");
  expect(lines.join()).not.toContain("Restart");
});

test("while new tables are stopped, tables and parties that exist go on", async () => {
  const { server, admin } = await operate();
  const [host, party] = [await server.create(), await gatheredParty(server.api, 2)];
  await admin.allowNewTables(false);
  expect(await codeOf(server.create())).toBe("new-tables-off");
  expect(await codeOf(gatheredParty(server.api, 0))).toBe("new-tables-off");
  expect([(await server.api.info()).newTablesOff, (await admin.health()).newTables]).toEqual([true, false]);
  await server.join(host.code, { name: "Friend" });
  await party.send({ type: "startRound" });
  await admin.allowNewTables(true);
  await server.create();
});

test("health counts people and moves, and a downloaded backup restores tables and a party in mid-round", async () => {
  const { server, admin } = await operate();
  const players = await startedTable(server);
  await playOn(players, (moves) => moves === 3);
  const party = await gatheredParty(server.api, 4, { game: "match-mastery", tableSize: 2 });
  await party.send({ type: "startRound" });
  await listenTo(server, party);
  const health = healthSchema.parse(await admin.health());
  expect(health).toMatchObject({
    now: { people: 3, tables: 2, moves: 3 },
    store: { kind: "sqlite", ok: true },
  });
  expect(Math.min(health.store.bytes, health.store.freeBytes, health.now.p99Ms)).toBeGreaterThan(0);

  const { name, content } = await admin.backup();
  const bytes = await new Response(content).bytes();
  await eventually(() => !readdirSync(server.dataDir).some((left) => left.includes("partial")));
  const { status, tables, people, seat } = await party.look(party.guests[0].token);
  await server.close();
  const [path, DATA_DIR] = [join(tempFolder(), name), tempFolder()];
  writeFileSync(path, bytes);
  await restore(readSettings({ DATA_DIR }), path);
  const { api, join: rejoin } = await serve({ env: { DATA_DIR } });
  expect((await rejoin(players[0].code, { token: players[0].token })).view).toEqual(players[0].view);
  const restored = await api.party(party.code, party.guests[0].token);
  expect(restored).toMatchObject({ status, people, seat, tables: tables.map(({ code }) => ({ code })) });
  await api.sendToParty(party.code, party.token, { id: "last", type: "endRound" });
  expect(await api.party(party.code)).toMatchObject({ status: "between" });
});

test("the history adds up processes minute by minute, and keeps six hours", async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const processes = [new Metrics(), new Metrics()];
  const logs = processes.map((metrics) => new ActivityLog(metrics, async () => ({ people: 3, tables: 1 })));
  const total = async () => totalActivity(await Promise.all(logs.map((log) => log.read())));
  for (let move = 0; move < 98; move++) processes[0].moveSeconds.observe(0.004);
  for (let move = 0; move < 2; move++) processes[1].moveSeconds.observe(7);
  await vi.advanceTimersByTimeAsync(120_000);
  const busy = { people: 6, tables: 2, moves: 100, medianMs: 5, p99Ms: SLOWER };
  const quiet = { people: 6, tables: 2, moves: 0 };
  expect(await total()).toEqual({
    now: busy,
    history: [
      { at: 0, ...busy },
      { at: 60_000, ...quiet },
    ],
  });
  await vi.advanceTimersByTimeAsync(7 * 3_600_000);
  expect(await total()).toEqual({ now: quiet, history: Array(360).fill(expect.objectContaining(quiet)) });
  for (const metrics of processes) metrics.close();
});
