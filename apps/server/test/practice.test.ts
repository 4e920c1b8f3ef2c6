import { playOut, strategies } from "@matchtable/bots";
import { PLAY_ON_LIMIT } from "@matchtable/protocol";
import { GAME_IDS, matchKey, seatView, seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { readRecord, replayRecord, verifyRecord } from "@matchtable/rules/replay";
import { playAWhile, playOn, reach, startedTable } from "@matchtable/testing/play";
import { post, query } from "@matchtable/testing/suite";
import { accepted, codeOf, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { SqliteStore } from "../src/store/sqlite/sqlite-store.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

async function ended(host) {
  await reach([host], await accepted(host.send({ type: "endMatch" })));
  return { replay: host.state.replay, record: await server.api.replay(host.state.replay) };
}

/** Two people's match, ended after some moves. */
async function realMatch(game = "match-collect", moves = 20) {
  const players = await startedTable(server, 2, { game });
  await playAWhile(players, moves);
  return { players, ...(await ended(players[0])) };
}

const practise = (from) => server.create({ game: undefined, name: "Ada", from });

function positionsOf(record) {
  const positions = [];
  replayRecord(record, (match) => positions.push(match));
  return positions;
}

test.each(GAME_IDS)("%s can be played on from a replay, and the new replay verifies", async (game) => {
  const { replay, record, players } = await realMatch(game, game === "match-collect" ? 20 : 2);
  const at = record.actions.length - 1;
  const client = await practise({ replay, at, seat: 1 });
  expect(client.state).toMatchObject({
    game,
    status: "playing",
    practice: { at, seat: 1, real: record.result },
  });
  expect(client.state.seats).toMatchObject([{ bot: "normal" }, { name: "Ada", playedFor: 0 }]);
  expect(client.state.pack).toEqual(players[0].state.pack);
  expect(JSON.stringify(client.state)).not.toContain(replay);

  const copy = (await ended(client)).record;
  expect(copy).toMatchObject({ version: 4, practice: { at, seat: 1, people: [0, 1] } });
  expect(positionsOf(copy)[at].state).toEqual(positionsOf(record)[at].state);
  expect(verifyRecord(readRecord(JSON.stringify(copy)))).toBeUndefined();
  expect(JSON.stringify(copy)).not.toContain("Player 1");
});

test("practice starts on that seat's cards, outlasts a restart, is played out, and leaves no mark on a rematch", async () => {
  const { replay, record } = await realMatch("match-collect", 70);
  const at = record.actions.findLastIndex((action) => action.seat === 0);
  const client = await practise({ replay, at, seat: 0 });
  const { game, state } = positionsOf(record)[at];
  expect(client.view).toEqual(seatView(game, state, 0));
  expect(client.history.length).toBeGreaterThanOrEqual(at);

  await server.restart();
  const back = await server.join(client.code, { token: client.token });
  expect(back.view).toEqual(seatView(game, state, 0));
  await playOn([back]);
  const copy = await server.api.replay(back.state.replay);
  expect(verifyRecord(copy)).toBeUndefined();
  expect(copy.byOthers.at(-1)).toBeLessThan(at);
  expect(back.state.tally.played).toBe(0);

  const again = await practise({ replay: back.state.replay, at, seat: 0 });
  expect(again.state.practice.real).toEqual(record.result);

  await reach([back], await accepted(back.send({ type: "rematch" })));
  expect(back.state.practice).toBeUndefined();
  expect(back.state.commitment).not.toBe(record.commitment);
  await back.until(() => back.state.seats[0].contributed);
  await accepted(back.send({ type: "start" }));
  const fresh = await ended(back);
  expect(fresh.record.practice).toBeUndefined();
  expect(verifyRecord(fresh.record)).toBeUndefined();
  expect(await server.api.ownMatches(back.code, back.token)).toEqual([
    expect.objectContaining({ practice: true, seat: 0, result: copy.result }),
    {
      replay: fresh.replay,
      game: "match-collect",
      finishedAt: expect.any(Number),
      seat: 0,
      seats: [{ name: "Ada" }, { name: "Otter", bot: "normal" }],
      result: fresh.record.result,
    },
  ]);
});

test("a moment that cannot be played on from is refused, and makes no table", async () => {
  const players = await startedTable(server, 3);
  await accepted(players[2].send({ type: "resign" }));
  const [{ data }] = query(
    server.dataDir,
    "SELECT data FROM entries WHERE code = ? AND seq = 1",
    players[0].code,
  );
  const replay = JSON.parse(data).lobby.replayId;
  const count = () => query(server.dataDir, "SELECT count(*) AS n FROM tables")[0].n;
  const before = count();
  const attempt = async (from, rest = {}) => {
    const body = { name: "Ada", from: { replay, at: 0, seat: 0, ...from }, ...rest };
    const { status, code } = await post(`${server.url}api/tables`, body);
    return `${status} ${code}`;
  };
  expect(await attempt({})).toBe("404 no-such-replay");

  const { record } = await ended(players[0]);
  expect(await attempt({ replay: "nonsense" })).toBe("404 no-such-replay");
  expect(await attempt({ at: 1, seat: 2 })).toBe("409 seat-resigned");
  for (const from of [{ at: record.actions.length }, { at: PLAY_ON_LIMIT + 1 }, { at: -1 }, { seat: 3 }])
    expect(await attempt(from)).toBe("400 bad-request");
  for (const rest of [
    { game: "memory" },
    { guided: true },
    { from: undefined },
    { from: undefined, game: "memory", guided: true },
  ])
    expect(await attempt({}, rest)).toBe("400 bad-request");
  expect(count()).toBe(before);

  const body = { name: "Ada", key: "one-key-for-one-table", from: { replay, at: 1, seat: 0 } };
  expect((await server.api.create(body)).code).toBe((await server.api.create(body)).code);
});

test("a copy that fails halfway expires as a lobby does, and a whole one is kept as a match", async () => {
  const from = { replay: (await realMatch("match-collect", 4)).replay, at: 4, seat: 0 };
  const played = (code) => query(server.dataDir, "SELECT played FROM tables WHERE code = ?", code)[0].played;
  const { append } = SqliteStore.prototype;
  let broken: string;
  const failing = vi.spyOn(SqliteStore.prototype, "append").mockImplementation(function (entry) {
    if (entry.seq === 1) broken = entry.code;
    return entry.code === broken && entry.seq > 4
      ? Promise.reject(new Error("Disk"))
      : append.call(this, entry);
  });
  onTestFinished(() => failing.mockRestore());
  expect(await codeOf(practise(from))).toBe("store-unavailable");
  failing.mockRestore();
  const { code } = await practise(from);
  expect([played(broken), played(code)]).toEqual([0, 1]);
});

test("a record cannot use practice to hide a bot's bits from someone who added their own", async () => {
  const { record } = await realMatch("match-collect", 1);
  const forged = {
    ...record,
    seats: [record.seats[0], { name: "Otter", bot: "normal" }],
    practice: { at: 0, seat: 0, people: [0, 1] },
  };
  expect(verifyRecord(forged, { bits: record.contributions[0] }).error.code).toBe("bot-contributed");
  expect(verifyRecord({ ...forged, practice: { ...forged.practice, seat: 2 } }).error.code).toBe("bad-terms");
});

test("only someone who had a seat is given a table's matches", async () => {
  const { players } = await realMatch("match-collect", 1);
  const { code } = players[0];
  const watcher = await server.api.join(code, { spectate: true });
  expect(await server.api.ownMatches(code, players[1].token)).toMatchObject([{ seat: 1 }]);
  expect(await server.api.ownMatches(code, watcher.token)).toEqual([]);
  expect(await codeOf(server.api.ownMatches(code, "no-token"))).toBe("bad-token");
});

test("the guided round's deal teaches every step in two turns, whatever the easy bot does", () => {
  const game = games["match-collect"];
  const terms = { options: game.options.parse({}), seats: 2, people: [0] };
  for (let attempt = 0; attempt < 40; attempt++) {
    const bots = ["normal", "easy"].map((level, seat) =>
      strategies[game.id].create({ level, seat, random: seededRandom(`${attempt}`) }),
    );
    const own = [];
    for (const { action, match } of playOut(game, terms, matchKey(game.lesson.seed, [null, null]), bots)) {
      if (action?.seat === 0) own.push(action.move.type);
      if (!match.state.board.summary) continue;
      expect(match.state.board).toMatchObject({ active: 0, summary: { ending: "went-out" } });
      break;
    }
    expect(own.join(" ")).toBe("draw ask meld meld meld messenger discard draw meld discard");
  }
});

test("a guided table is in play at once, and finishes after one round with a replay that verifies", async () => {
  const client = await server.create({ guided: true });
  expect(client.state).toMatchObject({ status: "playing", awaiting: [0], practice: { guided: true } });
  expect(await codeOf(client.play({ type: "ready" }))).toBe("round-in-play");
  await playOn([client]);
  expect(client.view.board.round).toBe(1);
  expect(client.state.result.winners).toEqual([0]);
  expect(verifyRecord(await server.api.replay(client.state.replay))).toBeUndefined();

  const from = { replay: client.state.replay, at: 1, seat: 0 };
  const again = await server.create({ from });
  await accepted(again.send({ type: "endMatch" }));
  await again.until(() => Boolean(again.state.replay));
  const record = await server.api.replay(again.state.replay);
  expect(record.practice.real).toEqual(client.state.result);
  expect(verifyRecord(record)).toBeUndefined();
});
