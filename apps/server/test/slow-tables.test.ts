import { games } from "@matchtable/rules/games";
import { verifyRecord } from "@matchtable/rules/replay";
import { reach } from "@matchtable/testing/play";
import { DAY, HOUR, movableClock, slowTable, takeTurn } from "@matchtable/testing/slow-table";
import { eventually, query } from "@matchtable/testing/suite";
import { accepted, codeOf, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { SqliteStore } from "../src/store/sqlite/sqlite-store.ts";

let server: TestServer;
beforeAll(async () => {
  const env = { STAND_IN_SECONDS: "0", HOST_GRACE_SECONDS: "0", RETENTION_DAYS: "1" };
  server = await startTestServer({ pace: 10, env });
});
afterAll(() => server.close());

const set = (host, settings) => host.send({ type: "setSettings", settings });
const wakeAt = (code) => query(server.dataDir, "SELECT wake_at FROM tables WHERE code = ?", code)[0]?.wake_at;
const unloaded = (code) => eventually(() => !server.tables().includes(code));

function summaryWhen(code, holds) {
  return eventually(async () => {
    const summary = await server.api.table(code);
    return holds(summary) && summary;
  });
}

async function leave(players) {
  for (const player of players) player.close();
  await unloaded(players[0].code);
}

async function playFallbacks(players, until) {
  const [first] = players;
  while (!until(first.state)) {
    const player = players[first.state.awaiting[0]];
    await reach(players, await accepted(player.play(games[first.state.game].fallback(player.view))));
  }
}

test("only a slow table takes a long clock, and only a game that says so can be slow", async () => {
  const host = await server.create();
  expect(await codeOf(set(host, { turnSeconds: 3601 }))).toBe("bad-intent");
  expect(await codeOf(set(host, { slow: true, turnSeconds: 1_209_601 }))).toBe("bad-intent");
  await reach([host], await accepted(set(host, { slow: true, turnSeconds: 1_209_600 })));
  for (const game of ["memory", "match-race"]) {
    expect(await codeOf(host.send({ type: "setGame", game }))).toBe("live-only");
    expect(await codeOf(set(await server.create({ game }), { slow: true }))).toBe("live-only");
  }
  await reach([host], await accepted(set(host, { slow: false })));
  expect(host.state.settings).toMatchObject({ slow: false, turnSeconds: 0 });
  expect(await server.api.table(host.code)).toMatchObject({ slow: false });
});

test("a party that is made from a slow table is live", async () => {
  const host = await server.create();
  await accepted(set(host, { slow: true, turnSeconds: 86_400 }));
  const table = { code: host.code, token: host.token };
  const party = await server.api.createParty({ game: "match-collect", name: "Host", table });
  const intent = { id: "1", type: "setSettings", settings: { turnSeconds: 3601 } };
  expect(await codeOf(server.api.sendToParty(party.code, party.token, intent))).toBe("bad-request");
});

test("nobody stands in for an absent host or takes over, and a look at the waiting table loads no room", async () => {
  const [host, guest] = await slowTable(server);
  host.close();
  await guest.until(() => !guest.state.seats[0].connected);
  await reach([guest], await accepted(guest.send({ type: "chat", text: "Anyone there?" })));
  expect(guest.state).toMatchObject({ host: host.member, awaiting: [0], seats: [{ standIn: false }, {}] });
  await leave([guest]);
  const { code, turn } = guest.state;
  expect(await server.api.table(code, guest.token)).toMatchObject({
    turn,
    awaiting: [0],
    paused: false,
    seat: 1,
  });
  expect(await server.api.table(code, "not a token")).not.toHaveProperty("seat");
  expect([server.tables().includes(code), wakeAt(code)]).toEqual([false, null]);
});

test("bots move with nobody connected, without their pauses, and the room then goes", async () => {
  const clock = movableClock();
  const [host] = await slowTable(server, { people: 1, bots: 3 });
  await takeTurn(host);
  const { code, turn } = host.state;
  await leave([host]);
  clock.skipTo(wakeAt(code));
  await summaryWhen(code, (summary) => summary.turn > turn && summary.awaiting.includes(0));
  await unloaded(code);
});

test("the clock runs through restarts with nobody connected, ends a match left to it, and the replay verifies", async () => {
  const clock = movableClock();
  const players = await slowTable(server, { turnSeconds: 1_209_600 });
  const { code, token } = players[0];
  await leave(players);
  const { dueAt } = await server.api.table(code);
  expect(dueAt - Date.now()).toBeCloseTo(14 * DAY, -5);
  // It is older than RETENTION_DAYS when the server starts and sweeps.
  await server.restart(() => clock.skip(13 * DAY));
  const back = await server.join(code, { token });
  expect(back.state.deadline - back.now()).toBeCloseTo(DAY, -5);
  await leave([back]);

  let summary = await server.api.table(code);
  for (let turns = 0; turns < 6; turns++) {
    expect(summary).toMatchObject({ status: "playing", awaiting: [turns % 2] });
    const { turn } = summary;
    clock.skipTo(summary.dueAt);
    summary = await summaryWhen(code, (now) => now.turn > turn);
    await unloaded(code);
  }
  const { state } = await server.join(code, { token });
  expect([state.result.reason, wakeAt(code)]).toEqual(["ended", null]);
  const record = await server.api.replay(state.replay);
  expect(record.actions.at(-1).at).toBeGreaterThan(84 * DAY);
  expect(verifyRecord(record)).toBeUndefined();
});

test("a deadline that passed while the server was down is put off, once", async () => {
  const clock = movableClock();
  const players = await slowTable(server, { turnSeconds: 7200 });
  const { code } = players[0];
  await leave(players);
  const before = await server.api.table(code);
  await server.restart(() => clock.skipTo(before.dueAt + 1000));
  const after = await summaryWhen(code, ({ dueAt }) => dueAt > before.dueAt);
  expect(after).toMatchObject({ turn: before.turn, awaiting: [0] });
  expect(after.dueAt - Date.now()).toBeCloseTo(2 * HOUR, -5);
  await server.restart();
  clock.skipTo(after.dueAt);
  await summaryWhen(code, ({ awaiting }) => awaiting[0] === 1);
});

test("a failed write shows no deadline that is not stored, and one at the deadline puts it off for good", async () => {
  const clock = movableClock();
  const players = await slowTable(server, { turnSeconds: 7200 });
  const [host] = players;
  const { dueAt, turn } = await server.api.table(host.code);
  const append = vi.spyOn(SqliteStore.prototype, "append");
  onTestFinished(() => append.mockRestore());
  clock.skip(HOUR);
  append.mockRejectedValueOnce(new Error("Disk"));
  expect(await codeOf(host.play({ type: "draw", from: "deck" }))).toBe("store-unavailable");
  expect((await server.api.table(host.code)).dueAt).toBe(dueAt);
  await accepted(host.send({ type: "chat", text: "It works again" }));

  append.mockRejectedValueOnce(new Error("Disk"));
  clock.skipTo(dueAt + 1000);
  await summaryWhen(host.code, (now) => now.dueAt > dueAt + HOUR);
  await leave(players);
  const stored = await server.api.table(host.code);
  expect(stored).toMatchObject({ turn, awaiting: [0] });
  expect(stored.dueAt - Date.now()).toBeCloseTo(2 * HOUR, -5);
});

test("a pause stops the clock, however long nobody is there", async () => {
  const clock = movableClock();
  const players = await slowTable(server, { turnSeconds: 7200 });
  const { code, token } = players[0];
  clock.skip(HOUR);
  await accepted(players[0].send({ type: "pause" }));
  await leave(players);
  expect(wakeAt(code)).toBeNull();
  expect(await server.api.table(code)).toMatchObject({ paused: true, awaiting: [] });
  clock.skip(10 * HOUR);
  await accepted((await server.join(code, { token })).send({ type: "resume" }));
  expect(wakeAt(code) - Date.now()).toBeCloseTo(HOUR, -5);
});

test("the waits for ready, for a quiz answer and after its verdict each get the turn clock's time", async () => {
  const players = await slowTable(server, { game: "match-mastery", turnSeconds: 86_400 });
  const [host] = players;
  for (const stage of ["gathering", "answering", "verdict"]) {
    await playFallbacks(
      players,
      (state) => state["match-mastery"].quiz?.stage === stage && state.awaiting.length === 1,
    );
    expect(wakeAt(host.code) - Date.now(), stage).toBeCloseTo(DAY, -5);
  }
  await accepted(set(host, { turnSeconds: 0 }));
  expect(wakeAt(host.code)).toBeNull();
});
