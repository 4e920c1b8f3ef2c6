import type { TableClient } from "@matchtable/client";
import { REWIND_PAGE } from "@matchtable/protocol";
import { DECK } from "@matchtable/rules/deck";
import { matchMastery } from "@matchtable/rules/match-mastery";
import { awaitedPlayer, playOn, reach, startedTable } from "@matchtable/testing/play";
import { serve, storedLog } from "@matchtable/testing/suite";
import { accepted, codeOf, type TestServer } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { replayLog } from "../src/table/log/replay-log.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const cardsIn = (value) => DECK.map(({ id }) => id).filter((id) => JSON.stringify(value).includes(id));
const rewind = ({ api, code, token }: TableClient, from = 0) => api.rewind(code, token, from);

async function allPages(spectator: TableClient) {
  const pages = [await rewind(spectator)];
  while (pages.length * REWIND_PAGE < pages[0].total)
    pages.push(await rewind(spectator, pages.length * REWIND_PAGE));
  return pages;
}

/** A spectator who is there from the lobby on, with each step as the socket delivered it. */
async function watchedTable(server: TestServer, body = {}, prepare = async (_host: TableClient) => {}) {
  const bits = { bitsFor: () => "ab".repeat(32) };
  const host = await server.create(body, bits);
  const players = [host, await server.join(host.code, { name: "Guest" }, bits)];
  const spectator = await server.join(host.code, { spectate: true });
  const steps = [];
  spectator.subscribe((events) => {
    if (events.length === 0) return;
    const { awaiting } = spectator.state;
    steps.push(plain({ at: 0, board: spectator.view.board, awaiting, events }));
  });
  await prepare(host);
  await host.until(() => host.state.seats.filter((seat) => seat.contributed).length === 2);
  await reach([...players, spectator], await accepted(host.send({ type: "start" })));
  return { host, players, spectator, steps };
}

const timeless = (frames) => frames.map((frame) => ({ ...frame, at: 0 }));

test("Match & Collect gives what a spectator saw live, and hands only for rounds that are over", async () => {
  const server = await serve({ seed: () => "5e".repeat(32) });
  const { host, players, spectator, steps } = await watchedTable(server);
  const hands = [];
  const playUntil = async (done) => {
    await playOn(players, (moves) => {
      hands[host.state.seq] = players.map(({ view }) => view.secret);
      return done(host.view.board, moves);
    });
    await reach([spectator], host.state.seq);
    const pages = await allPages(spectator);
    return { pages, frames: pages.flatMap((page) => page.frames) };
  };

  const early = await playUntil((_, moves) => moves === 6);
  expect(timeless(early.frames)).toEqual(steps);

  const summary = await playUntil(({ phase }) => phase === "summary");
  expect(summary.frames.map(({ secrets }) => secrets)).toEqual(Object.values(hands));

  await playUntil(({ round }) => round === 3);
  const { pages, frames } = await playUntil((_, moves) => moves === 4);
  const dealt = steps.findIndex(({ board }) => board.round === 3);
  const rounds = [0, steps.findIndex(({ board }) => board.round === 2), dealt];
  expect(pages.map(({ frames: _, ...rest }) => rest)).toEqual(
    pages.map((_, page) => ({ total: steps.length, from: page * REWIND_PAGE, rounds })),
  );
  const open = steps.map((step, index) => ({
    ...step,
    secrets: index < dealt ? Object.values(hands)[index] : undefined,
  }));
  expect(timeless(frames)).toEqual(open);

  // Against the server's own state, in case the live socket leaks as well.
  const { lobby, play } = [...replayLog(storedLog(server.dataDir, host.code))].at(-1).state;
  const shown = cardsIn(frames.slice(dealt));
  expect(shown.length).toBeGreaterThan(0);
  expect(play.match.state.deck.filter((card) => shown.includes(card))).toEqual([]);
  expect(cardsIn(frames[dealt])).toEqual(frames[dealt].board.pile);
  for (const bits of [lobby.seed, lobby.replayId, ...lobby.seats.map((seat) => seat.bits)])
    expect(JSON.stringify(pages)).not.toContain(bits);
  expect((await rewind(spectator, steps.length)).frames).toEqual([]);
});

test("Match Mastery shows no hand, and nothing at all during a quiz", async () => {
  const server = await serve();
  const pairs = Array.from({ length: 12 }, (_, n) => ({ name: `<name ${n}>`, meaning: `<meaning ${n}>` }));
  const { host, players, spectator, steps } = await watchedTable(server, { game: "match-mastery" }, (host) =>
    server.api.uploadPack(host.code, host.token, { title: "Test", pairs }),
  );
  const layCards = async (done) => {
    while (!done()) {
      const player = await awaitedPlayer(players);
      await reach([...players, spectator], await accepted(player.play(matchMastery.fallback(player.view))));
    }
  };

  await layCards(() => steps.length === 4);
  const { frames, rounds } = await rewind(spectator);
  expect([timeless(frames), rounds]).toEqual([steps, [0]]);
  const laid = Object.values(host.view.board.middle).flat();
  expect(new Set(JSON.stringify(frames).match(/<\w+ \d+>/g))).toEqual(new Set(laid));

  await layCards(() => host.view.board.phase === "quiz");
  for (const from of [0, 1_000]) expect(await codeOf(rewind(spectator, from))).toBe("no-rewind");
});

test("players, strangers, the lobby, Memory and a bad position are refused", async () => {
  const server = await serve();
  const refusalAt = async ({ code }) => codeOf(rewind(await server.join(code, { spectate: true })));
  const [player] = await startedTable(server);
  const [remembering] = await startedTable(server, 2, { game: "memory" });

  expect(await refusalAt(player)).toBe("accepted");
  expect(await codeOf(rewind(player))).toBe("no-rewind");
  expect(await codeOf(server.api.rewind(player.code, remembering.token, 0))).toBe("bad-token");
  expect((await fetch(`${server.url}api/tables/${player.code}/rewind`)).status).toBe(401);
  expect(await refusalAt(remembering)).toBe("no-rewind");
  expect(await refusalAt(await server.create())).toBe("no-rewind");

  const spectator = await server.join(player.code, { spectate: true });
  await expect(rewind(spectator, -1)).rejects.toMatchObject({ status: 400 });
  await accepted(player.send({ type: "setSettings", settings: { allowSpectators: false } }));
  expect(await codeOf(rewind(spectator))).not.toBe("accepted");
});
