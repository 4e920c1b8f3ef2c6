import { awaitedPlayer, reach, startedTable } from "@matchtable/testing/play";
import { eventually, serve, storedLog, tempFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { afterEach, expect, test, vi } from "vitest";
import * as background from "../src/background.ts";
import { aheadOfBackground, backgroundTurn, forEachInSlices, inBackground } from "../src/background.ts";
import { sqlitePath } from "../src/index.ts";
import { SqliteStore } from "../src/store/sqlite/sqlite-store.ts";
import { Presence } from "../src/table/clock/presence.ts";
import { Queue } from "../src/table/queue.ts";
import { tap } from "./raw-client.ts";

const DRAW = { type: "draw", from: "deck" };

afterEach(() => void vi.restoreAllMocks());

function watch(server, code: string, count: number) {
  return Promise.all(Array.from({ length: count }, () => server.join(code, { spectate: true })));
}

test("a crowd's claps are a few lines with counts, which players are not sent", async () => {
  const server = await serve();
  const [host] = await startedTable(server);
  const crowd = await watch(server, host.code, 24);
  const seqs = await Promise.all(crowd.map((one) => accepted(one.send({ type: "react", reaction: "clap" }))));
  await reach([host, ...crowd], Math.max(...seqs));
  const lines = storedLog(server.dataDir, host.code).rows.flatMap(({ data }) => JSON.parse(data).line ?? []);
  expect(lines.length).toBeLessThan(12);
  expect(lines.reduce((sum, { count = 1 }) => sum + count, 0)).toBe(24);
  expect([host.chat, ...crowd.map(({ chat }) => chat)]).toEqual([[], ...crowd.map(() => lines)]);
  await host.until(() => host.state.spectators === 24);
  expect(new Set(host.state.watchers.map(({ name }) => name)).size).toBe(host.state.watchers.length);
});

test("in a crowd, spectators come, talk and go without a patch for each, and a move tells everyone at once", async () => {
  const server = await serve();
  const players = await startedTable(server);
  const player = await awaitedPlayer(players);
  vi.spyOn(Presence.prototype, "gatherMs", "get").mockReturnValue(3_600_000);
  const { seq } = player.state;
  const [leaver, ...crowd] = await watch(server, player.code, 3);
  await accepted(leaver.send({ type: "chat", text: "Bye" }));
  await accepted(leaver.send({ type: "leave" }));
  expect((await eventually(() => leaver.ending)).code).toBe("removed");
  // A malformed intent is answered without queueing, and so comes after anything already sent.
  await player.send({});
  expect([player.state.seq, player.state.spectators]).toEqual([seq, 0]);
  await reach([player, ...crowd], await accepted(player.play(DRAW)));
  expect([player, ...crowd].map(({ state }) => state.spectators)).toEqual([2, 2, 2]);
});

test("a player's move passes the spectators' lines that are waiting to be stored", async () => {
  const store = new SqliteStore(sqlitePath(tempFolder()));
  const server = await serve({ store });
  const player = await awaitedPlayer(await startedTable(server));
  const crowd = await watch(server, player.code, 5);
  const append = store.append.bind(store);
  const disk = Promise.withResolvers<void>();
  const stored = vi
    .spyOn(store, "append")
    .mockImplementation((entry) => disk.promise.then(() => append(entry)));
  const queued = vi.spyOn(Queue.prototype, "add");
  const lines = crowd.map((one) => accepted(one.send({ type: "chat", text: "Go on" })));
  await eventually(() => queued.mock.calls.length === 5 && stored.mock.calls.length === 1);
  const move = accepted(player.play(DRAW));
  await eventually(() => queued.mock.calls.length === 6);
  disk.resolve();
  expect(await move).toBe(Math.min(...(await Promise.all(lines))) + 1);
});

test("background work keeps its order, and lets the event loop turn", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const seen: unknown[] = [];
  const work = (name: unknown) => {
    seen.push(name);
    now += 10;
    setImmediate(() => seen.push("turn"));
  };
  inBackground(() => work("a"));
  await new Promise((resolve) => inBackground(() => resolve(work("b"))));
  await new Promise(setImmediate);
  await forEachInSlices([1, 2], work);
  expect(seen.join(" ")).toBe("a turn b turn 1 turn 2 turn");
});

test("background work lets a move be told first, and does not wait for a commit that hangs", async () => {
  const seen: string[] = [];
  const commit = Promise.withResolvers<void>();
  aheadOfBackground(commit.promise);
  void commit.promise.then(() => process.nextTick(() => seen.push("told")));
  const turn = backgroundTurn().then(() => seen.push("background"));
  setImmediate(commit.resolve);
  await turn;
  expect(seen).toEqual(["told", "background"]);

  const hung = Promise.withResolvers<void>();
  aheadOfBackground(hung.promise);
  await backgroundTurn();
  hung.reject(new Error("The disk is full."));
});

test("a spectator's frames wait for the background and keep their order, while a player's are read at once", async () => {
  const server = await serve();
  const player = await awaitedPlayer(await startedTable(server));
  const watcher = await tap(server.url, await server.api.join(player.code, { spectate: true }));
  const held: (() => void)[] = [];
  const deferring = vi.spyOn(background, "inBackground").mockImplementation((job) => void held.push(job));
  const queued = vi.spyOn(Queue.prototype, "add");
  const lines = ["one", "two", "three"].map((text) => watcher.send({ type: "chat", text }));
  await eventually(() => held.length >= lines.length);
  expect(queued).not.toHaveBeenCalled();
  const putFirst = vi.spyOn(background, "aheadOfBackground");
  const moved = await accepted(player.play(DRAW));
  deferring.mockRestore();
  for (const job of held) inBackground(job);
  expect((await Promise.all(lines)).map(({ seq }) => seq - moved)).toEqual([1, 2, 3]);
  expect(putFirst).toHaveBeenCalledOnce();
});
