import { viewOf } from "@matchtable/protocol";
import { allows, matchMastery, SIDES } from "@matchtable/rules/match-mastery";
import { playOn, reach } from "@matchtable/testing/play";
import { accepted, codeOf, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, expect, test } from "vitest";
import { tap } from "./raw-client.ts";

const GAME = "match-mastery";
const CARD = /<(?:name|meaning) \d+>/g;
const pairs = Array.from({ length: 40 }, (_, n) => ({ name: `<name ${n}>`, meaning: `<meaning ${n}>` }));
const meaningOf = (name) => name.replace("name", "meaning");
const cardsIn = (text) => [...new Set(text.match(CARD))];

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ seed: () => "5a".repeat(32) });
});
afterAll(() => server.close());

/** Plain sockets that record every byte: the players in seat order, and then a spectator. */
async function tappedTable(people, pack, options) {
  const host = await tap(server.url, await server.api.create({ game: GAME, name: "Host", options }));
  await server.api.uploadPack(host.code, host.token, { title: "Test", pairs: pack });
  const taps = [host];
  const join = async (body) => tap(server.url, await server.api.join(host.code, body));
  while (taps.length < people) taps.push(await join({ name: `Player ${taps.length}` }));
  taps.push(await join({ spectate: true }));
  const send = async (seat, intent) => {
    const seq = await accepted(taps[seat].send(intent));
    await Promise.all(taps.map((one) => one.reach(seq)));
  };
  await send(0, { type: "start" });
  const view = (seat) => viewOf(taps[seat].state(), seat);
  return { taps, join, send, view, awaited: () => host.state().awaiting[0], board: () => view(0).board };
}

/** Seats 0 and 1 take one pair each and seat 2 none, so that two tie and the third is quiz master. */
function towardATie(view) {
  const { board, seat } = view;
  const tries = pairs.flatMap((pair) => SIDES.map((side) => ({ type: "match", side, ...pair })));
  const wanted = seat < 2 && board.scores[seat] === 0;
  return (wanted && tries.find((move) => allows(view, move))) || matchMastery.fallback(view);
}

test("no socket carries a card that its viewer may not see, in play or in the quiz", async () => {
  const { taps, join, send, view, awaited, board } = await tappedTable(3, pairs, { pairs: 18 });
  const played = new Set();
  const dealt = [0, 1, 2].map((seat) => cardsIn(JSON.stringify(view(seat).secret)));
  expect(taps.map((one) => cardsIn(one.drain()).sort())).toEqual([...dealt.map((hand) => hand.sort()), []]);
  for (const hand of dealt) expect(hand.length).toBeLessThanOrEqual(10);

  while (board().phase === "play") {
    const mover = awaited();
    const move = towardATie(view(mover));
    for (const card of cardsIn(JSON.stringify(move))) played.add(card);
    await send(mover, move);
    for (const [seat, one] of taps.entries()) {
      const own = seat === mover ? JSON.stringify(view(seat).secret) : "";
      expect(cardsIn(one.drain()).filter((card) => !played.has(card) && !own.includes(card))).toEqual([]);
    }
  }
  expect(board()).toMatchObject({ scores: [1, 1, 0], quiz: { master: 2 } });

  for (const seat of [0, 1, 2]) await send(seat, { type: "ready" });
  const { name } = board().quiz;
  await send(0, { type: "answer", text: "a private guess" });
  const late = await join({ spectate: true });
  const rejoined = await join({ token: taps[1].token });
  for (const one of [...taps.slice(1), late, rejoined]) {
    const bytes = one.drain();
    expect([cardsIn(bytes), bytes.includes("private guess")]).toEqual([[name], false]);
  }
  const rewind = await server.api.rewind(late.code, late.token, 0).catch((error) => error.code);
  expect(cardsIn(JSON.stringify(rewind)).filter((card) => card !== name)).toEqual([]);
  expect(await codeOf(server.api.studyPack(rejoined.code, rejoined.token))).not.toBe("accepted");

  await send(1, { type: "pass" });
  expect(taps.map((one) => one.drain().includes(meaningOf(name)))).toEqual([false, false, true, false]);
  expect(view(2).secret).toMatchObject({ answer: "a private guess", expected: [meaningOf(name)] });
  for (const one of [...taps, late, rejoined]) one.close();
});

test("the largest table with the longest texts reaches a late joiner whole", async () => {
  // Each character takes three bytes, the most that one UTF-16 unit can.
  const longest = (start, filler) => String.fromCodePoint(0x4e00 + start).padEnd(300, filler);
  const pack = Array.from({ length: 60 }, (_, n) => ({ name: longest(n, "名"), meaning: longest(n, "意") }));
  const { taps, join, send, view, awaited, board } = await tappedTable(8, pack, { pairs: 60 });
  const expectWhole = async () => {
    const late = await join({ token: taps[7].token });
    expect(viewOf(late.state(), 7)).toEqual(view(7));
    const bytes = Buffer.concat(late.frames).length;
    late.close();
    return bytes;
  };

  for (let laid = 0; laid < 160; laid++) {
    if (laid === 159) expect(await expectWhole()).toBeGreaterThan(159 * 900);
    await send(awaited(), matchMastery.fallback(view(awaited())));
  }
  while (board().phase === "quiz") {
    const { stage, choices, name } = board().quiz;
    const right = pack.find((pair) => pair.name === name)?.meaning;
    const text = awaited() === 3 ? right : choices.find((choice) => choice !== right);
    await send(awaited(), stage === "answering" ? { type: "answer", text } : { type: "ready" });
  }
  expect(taps[0].state().result.winners).toEqual([3]);
  expect(board().review).toEqual(expect.arrayContaining(pack));
  expect(await expectWhole()).toBeGreaterThan((160 + 120) * 900);
  for (const one of taps) one.close();
});

test("after a restart the same question waits, and a bot given the quiz master's seat does not judge", async () => {
  const table = await tappedTable(3, pairs, { pairs: 18 });
  while (table.board().quiz?.stage !== "answering")
    await table.send(table.awaited(), towardATie(table.view(table.awaited())));
  await table.send(0, { type: "answer", text: "a guess" });
  const before = [table.view(0), table.view(1)];
  for (const one of table.taps) one.close();

  await server.restart();
  const players = [];
  for (const { code, token } of table.taps.slice(0, 2)) players.push(await server.join(code, { token }));
  const [host, guest] = players;
  expect([host.view, guest.view]).toEqual(before);

  await reach(players, await accepted(host.send({ type: "giveSeatToBot", seat: 2 })));
  await accepted(guest.play({ type: "answer", text: "another guess" }));
  await host.until(() => host.view.board.quiz.choices.length > 0);
  expect(host.view.board.quiz).toMatchObject({ number: 1, contestants: [{ points: 0 }, { points: 0 }] });
  await playOn(players);
  expect(host.state.status).toBe("finished");
});
