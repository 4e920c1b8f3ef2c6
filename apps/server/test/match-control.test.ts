import { GAME_IDS } from "@matchtable/rules";
import { isFace } from "@matchtable/rules/memory";
import { readRecord, verifyRecord } from "@matchtable/rules/replay";
import { awaitedPlayer, moveFor, playAWhile, playOn, reach, startedTable } from "@matchtable/testing/play";
import { eventually, serve } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { describe, expect, test } from "vitest";

async function verified(server, { state }) {
  const record = readRecord(JSON.stringify(await server.api.replay(state.replay)));
  expect(verifyRecord(record, { result: state.result })).toBeUndefined();
  return record;
}

describe.each(GAME_IDS)("a match of %s", (game) => {
  test("stands still while paused, through a restart, and then goes on", async () => {
    const server = await serve();
    const players = await startedTable(server, 2, { game });
    const [host, guest] = players;
    const player = await awaitedPlayer(players);
    const { awaiting, turn } = player.state;
    const move = moveFor(player.state, player.seat);
    await reach(players, await accepted(host.send({ type: "pause" })));
    const frozen = guest.now();
    await server.restart();
    expect(await codeOf(player.play(move))).toBe("paused");
    expect(guest.state).toMatchObject({ paused: true, pause: { by: "Host" }, awaiting: [] });
    expect([guest.now(), (await server.api.table(host.code)).paused]).toEqual([frozen, true]);
    await reach(players, await accepted(host.send({ type: "resume" })));
    expect(guest.state).toMatchObject({ paused: false, awaiting, turn });
    await accepted(player.play(move));
  });

  test("ends as it stands, even from a pause, with a replay that verifies", async () => {
    const server = await serve();
    const players = await startedTable(server, 2, { game });
    await playAWhile(players, 20);
    for (const type of ["pause", "endMatch"]) await accepted(players[0].send({ type }));
    expect(players[0].state).toMatchObject({
      status: "finished",
      paused: false,
      result: { reason: "ended" },
    });
    expect((await verified(server, players[0])).version).toBe(2);
    await accepted(players[0].send({ type: "rematch" }));
  });

  test("is won by the other of two when one resigns, who then has their seat for the rematch", async () => {
    const server = await serve();
    const [host, guest] = await startedTable(server, 2, { game });
    await reach([host], await accepted(guest.send({ type: "resign" })));
    expect(guest.state.result).toMatchObject({ winners: [0], reason: "resigned" });
    await verified(server, host);
    await reach([host], await accepted(guest.send({ type: "rematch" })));
    expect(guest.seat).toBe(1);
  });
});

test("a match played to its end uses nothing new in its file", async () => {
  const server = await serve();
  const players = await startedTable(server, 2, { game: "match-mastery" });
  for (const type of ["pause", "resume"]) await reach(players, await accepted(players[0].send({ type })));
  await playOn(players);
  expect(await verified(server, players[0])).toMatchObject({ version: 1 });
  expect(players[0].state.result).not.toHaveProperty("reason");
});

test("a bot plays on for one of three who resigns, and that seat can be neither taken back nor won", async () => {
  const server = await serve();
  const players = await startedTable(server, 3, { game: "match-mastery" });
  const [host, , quitter] = players;
  await reach(players, await accepted(quitter.send({ type: "resign" })));
  expect(host.state).toMatchObject({ status: "playing", seats: [{}, {}, { resigned: true, bot: "normal" }] });
  expect(await codeOf(quitter.send({ type: "resign" }))).toBe("not-seated");
  expect(await codeOf(quitter.send({ type: "giveSeatToPerson", seat: 2, member: quitter.member }))).toBe(
    "seat-resigned",
  );
  await playOn(players.slice(0, 2));
  expect(host.state.result.winners).not.toContain(2);
  await verified(server, host);
});

test.each([
  ["resign", "resigned"],
  ["leave", "ended"],
])("a match against bots is over when its one person sends %s", async (type, reason) => {
  const server = await serve({ pace: 10 });
  const host = await server.create();
  for (const intent of ["addBot", "addBot", "start", type]) await accepted(host.send({ type: intent }));
  await eventually(async () => (await server.api.table(host.code)).status === "finished");
  const record = await (await fetch(`${server.url}api/tables/${host.code}/replay`)).json();
  expect([record.result.reason, verifyRecord(record)]).toEqual([reason, undefined]);
});

test("a pause hides Memory's preview from everyone, those who arrive included", async () => {
  const server = await serve();
  const [host] = await startedTable(server, 1, { game: "memory" });
  const faces = ({ view }) => view.board.slots.filter(isFace).length;
  const paused = [host.play({ type: "ready" }), host.send({ type: "pause" })];
  for (const reply of paused) await accepted(reply);
  expect([faces(host), faces(await server.join(host.code, { spectate: true }))]).toEqual([0, 0]);
  await accepted(host.send({ type: "resume" }));
  expect(faces(host)).toBe(16);
});

test("a player asks the host for a pause or the end, and the ask goes when it is met or dismissed", async () => {
  const server = await serve();
  const [host, guest] = await startedTable(server);
  const asks = () => host.state.seats[1].asks;
  await reach([host], await accepted(guest.send({ type: "askHost", to: "pause" })));
  expect([asks(), await codeOf(guest.send({ type: "askHost", to: "pause" }))]).toEqual([
    "pause",
    "already-asked",
  ]);
  await accepted(host.send({ type: "pause" }));
  expect(asks()).toBeUndefined();
  await reach([host], await accepted(guest.send({ type: "askHost", to: "end" })));
  expect(asks()).toBe("end");
  await accepted(host.send({ type: "dismissAsks" }));
  expect(asks()).toBeUndefined();
});

test("wrong or untimely intents get a coded refusal and change nothing", async () => {
  const server = await serve();
  const host = await server.create({ options: { youngest: 0 } });
  const guest = await server.join(host.code, { name: "East" });
  await host.until(() => host.state.seats.filter(({ contributed }) => contributed).length === 2);
  async function expectRefused(sender, code, ...intents) {
    await reach([guest], host.state.seq);
    const { state } = sender;
    for (const intent of intents) {
      const sent = typeof intent === "string" ? { type: intent } : intent;
      expect(await codeOf(sender.send(sent)), sent.type).toBe(code);
    }
    expect(sender.state).toEqual(state);
  }
  const { member } = host;
  await expectRefused(host, "not-started", "pause", "resume", "endMatch", "resign", {
    type: "askHost",
    to: "end",
  });
  await expectRefused(
    guest,
    "not-host",
    ...["pause", "resume", "endMatch", "shuffleSeats", "resetTally", "dismissAsks", "allowRemoved"],
    { type: "moveSeat", seat: 0, to: 1 },
    { type: "mute", member, muted: true },
    { type: "rename", member, name: "Rude" },
    { type: "deleteChat", seq: 1 },
    { type: "answerSeatRequest", request: "1000", grant: true },
  );
  await expectRefused(host, "no-such-person", { type: "mute", member: "nobody", muted: true });
  await expectRefused(host, "no-such-line", { type: "deleteChat", seq: 1 });
  await accepted(host.send({ type: "start" }));
  await expectRefused(
    host,
    "not-in-lobby",
    "shuffleSeats",
    { type: "moveSeat", seat: 0, to: 1 },
    { type: "rename", name: "A" },
  );
  await expectRefused(host, "not-paused", "resume");
  await accepted(host.send({ type: "pause" }));
  await expectRefused(host, "paused", "pause");
  await accepted(host.send({ type: "endMatch" }));
  await expectRefused(host, "match-over", "pause", "resume", "endMatch", "resign");
});

test("the tally counts wins across rematches, seats and restarts, until the host resets it", async () => {
  const server = await serve();
  const players = await startedTable(server);
  const [host, guest] = players;
  const replays = [];
  for (const loser of [guest, host, guest]) {
    if (replays.length > 0)
      for (const intent of [{ type: "rematch" }, { type: "moveSeat", seat: 0, to: 1 }, { type: "start" }])
        await accepted(host.send(intent));
    await reach(players, await accepted(loser.send({ type: "resign" })));
    replays.push(host.state.replay);
  }
  await server.restart();
  await accepted(host.send({ type: "rename", member: guest.member, name: "East" }));
  expect(host.state.tally).toEqual({
    played: 3,
    wins: [
      { member: host.member, name: "Host", count: 2 },
      { member: guest.member, name: "East", count: 1 },
    ],
    matches: replays.map((replay, index) => ({ replay, game: "match-collect", winners: [index % 2] })),
  });
  for (const type of ["resetTally", "rematch"]) await accepted(host.send({ type }));
  expect(host.state.tally).toEqual({ played: 0, wins: [], matches: [] });
});
