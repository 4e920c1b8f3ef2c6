import { GAME_IDS } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { playAWhile, playOn, reach, startedTable } from "@matchtable/testing/play";
import { eventually, query, serve } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { afterEach, expect, test, vi } from "vitest";
import { CHECKPOINT_EVERY } from "../src/table/log/checkpoint.ts";

const env = { MAX_CHATS_PER_MINUTE: "1000" };

afterEach(() => void vi.restoreAllMocks());

async function passCheckpoint(server, players) {
  const react = () => accepted(players[0].send({ type: "react", reaction: "clap" }));
  while ((await react()) <= CHECKPOINT_EVERY);
  await eventually(() => query(server.dataDir, "SELECT seq FROM checkpoints").length === 1);
  await reach(players, players[0].seq);
}

async function restart(server, players, meanwhile?) {
  await server.restart(async () => {
    await Promise.all(players.map((player) => player.until(() => player.link !== "open")));
    meanwhile?.();
  });
  await reach(players, 0);
}

test.each(GAME_IDS)(
  "%s is revived from a checkpoint as it was, without playing its moves again",
  async (game) => {
    const server = await serve({ env });
    const players = await startedTable(server, 2, { game });
    const [host] = players;
    await playAWhile(players, 2);
    const paused = await accepted(host.send({ id: "pause", type: "pause" }));
    await passCheckpoint(server, players);
    const seen = () => players.map(({ view, chat, seq }) => ({ view, chat, seq }));
    const before = seen();
    const dealt = vi.spyOn(games[game], "setup");
    await restart(server, players);
    expect(dealt).not.toHaveBeenCalled();
    expect(seen()).toEqual(before);
    expect(await accepted(host.send({ id: "pause", type: "pause" }))).toBe(paused);
    const { history } = host;

    // As after an upgrade: the whole log is replayed, once.
    await restart(server, players, () => query(server.dataDir, "UPDATE checkpoints SET build = 'older'"));
    expect(dealt).toHaveBeenCalledOnce();
    expect([seen(), host.history]).toEqual([before, history]);
    await eventually(
      () => query(server.dataDir, "SELECT seq FROM checkpoints WHERE build != 'older'").length,
    );
    await restart(server, players);
    expect(dealt).toHaveBeenCalledOnce();
    await reach(players, await accepted(host.send({ type: "resume" })));
    // Memory is in a timed look at the cards.
    if (host.state.awaiting.length > 0) await playAWhile(players, 1);
  },
);

test("a page of rewind starts from the checkpoint before it, and a damaged checkpoint is passed over", async () => {
  const server = await serve({ env });
  const players = await startedTable(server);
  const spectator = await server.join(players[0].code, { spectate: true });
  await playOn(players, (moves) => moves === 4);
  await passCheckpoint(server, players);
  await playOn(players, (moves) => moves === 3);
  const rewind = (from: number) => server.api.rewind(spectator.code, spectator.token, from);
  const whole = await rewind(0);
  expect(whole.frames).toHaveLength(8);
  const played = vi.spyOn(games["match-collect"], "play");
  expect((await rewind(5)).frames).toEqual(whole.frames.slice(5));
  expect(played).toHaveBeenCalledTimes(3);
  expect((await rewind(4)).frames).toEqual(whole.frames.slice(4));
  query(server.dataDir, "UPDATE checkpoints SET data = 'oops'");
  expect((await rewind(5)).frames).toEqual(whole.frames.slice(5));
});

test("a finished match's file is built once for a crowd at one address, and can be cached", async () => {
  const server = await serve({ env: { MAX_REQUESTS_PER_SECOND: "10" } });
  const players = await startedTable(server);
  const [host] = players;
  await reach(players, await accepted(host.send({ type: "endMatch" })));
  const dealt = vi.spyOn(games["match-collect"], "setup");
  const get = (headers = {}) => fetch(`${server.url}api/replays/${host.state.replay}`, { headers });
  const answers = await Promise.all(Array.from({ length: 50 }, () => get()));
  const texts = new Set(await Promise.all(answers.map((answer) => answer.text())));
  expect([texts.size, answers[0].status, dealt.mock.calls.length]).toEqual([1, 200, 1]);
  const [text] = texts;
  expect(JSON.parse(text)).toMatchObject({ result: { reason: "ended" } });
  const { headers } = answers[0];
  expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
    "gzip",
    "private, max-age=86400, immutable",
  ]);
  expect(await (await get({ "accept-encoding": "identity" })).text()).toBe(text);
  // Without a cache-control header of our own, fetch would add one that asks for a fresh copy.
  expect((await get({ "if-none-match": headers.get("etag"), "cache-control": "max-age=0" })).status).toBe(
    304,
  );
  query(server.dataDir, "DELETE FROM matches");
  expect((await get()).status).toBe(404);
});

test("a pack is stored once for all its tables and rematches, and each replay has it whole", async () => {
  const server = await serve();
  const pairs = Array.from({ length: 600 }, (_, n) => ({ name: `name ${n}`, meaning: `a meaning ${n}` }));
  const pack = { title: '"pairs":"abc"', pairs };
  const hosts = [
    await server.create({ game: "match-mastery" }),
    await server.create({ game: "match-mastery" }),
  ];
  for (const host of hosts) {
    await server.api.uploadPack(host.code, host.token, pack);
    await accepted(host.send({ type: "addBot" }));
    for (const type of ["start", "endMatch", "rematch", "start", "endMatch"])
      await accepted(host.send({ type }));
  }
  const holding = (table: string) =>
    query(server.dataDir, `SELECT 1 FROM ${table} WHERE data LIKE '%a meaning 599%'`);
  expect([holding("packs").length, holding("entries").length]).toEqual([1, 0]);
  await server.restart();
  expect((await server.api.replay(hosts[1].state.replay)).pack).toEqual(pack);
});
