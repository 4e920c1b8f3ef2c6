import { matchMaker, Room } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { awaitedPlayer, moveFor, playOn, reach, startedTable } from "@matchtable/testing/play";
import { eventually, post, serve } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { assertFields } from "../src/colyseus/private-fields.ts";
import { tap } from "./raw-client.ts";

const TABLE = { game: "match-collect", name: "North" } as const;

test("a private field that has been renamed is named in an error", () => {
  assertFields(Room, ["_listing"]);
  const renamed = { name: "Room", toString: () => String(Room).replaceAll("_listing", "_listingCache") };
  expect(() => assertFields(renamed, ["_onMessage", "_listing"])).toThrow(/^Room has no _listing,/);
});

test("frames that wait on a slow socket are copies, and not slices of a buffer that is reused", async () => {
  const server = await serve();
  const players = await startedTable(server);
  const admission = await server.api.join(players[0].code, { spectate: true });
  const slow = await tap(server.url, admission);
  const prompt = await tap(server.url, await server.api.join(players[0].code, { spectate: true }));
  await slow.room.request("intent");
  const { ref } = matchMaker.getLocalRoomById(admission.reservation.roomId).clients.get(slow.room.sessionId);
  for (const client of [slow, prompt]) client.drain();
  ref._socket.cork();
  await playOn(players, (moves) => moves === 30);
  ref._socket.uncork();
  for (const client of [slow, prompt]) await client.reach(players[0].state.seq);
  expect(slow.frames.length).toBeGreaterThan(30);
  expect(slow.frames).toEqual(prompt.frames);
});

test("a card that leaves a hand in the first patch after a join leaves that hand right", async () => {
  const server = await serve();
  const player = await awaitedPlayer(await startedTable(server));
  await accepted(player.play({ type: "draw", from: "deck" }));
  const { hand } = player.view.secret;
  const tab = await server.join(player.code, { token: player.token });
  await reach([tab], await accepted(player.play({ type: "discard", card: hand[3] })));
  expect(tab.view?.secret.hand).toEqual(hand.toSpliced(3, 1));
});

test("when seats shift between matches, each hand still reaches its owner alone", async () => {
  const server = await serve();
  const players = await startedTable(server, 3);
  const [host, ...stayers] = players;
  await playOn(players);
  for (const type of ["rematch", "stand"] as const) await accepted(host.send({ type }));
  await reach(players, await accepted(host.send({ type: "start" })));
  const secrets = players.map(({ state }) => state.seats.map((seat) => seat["match-collect"]?.hand.length));
  expect(secrets).toEqual([
    [undefined, undefined],
    [12, undefined],
    [undefined, 12],
  ]);
  await playOn(stayers, (moves) => moves === 10);
});

test("a state far larger than Colyseus's 16 kB buffer reaches a late joiner whole", async () => {
  const server = await serve({ env: { MAX_NAME_LENGTH: "200" } });
  const host = await server.create();
  const name = (index: number) => `${index}`.padEnd(200, "語");
  for (let index = 0; index < 40; index++)
    await server.join(host.code, { spectate: true, name: name(index) });
  const late = await tap(server.url, await server.api.join(host.code, { token: host.token }));
  expect(late.frames[0].length).toBeGreaterThan(20_000);
  expect(late.state().watchers.map((watcher) => watcher.name)).toEqual(
    Array.from({ length: 40 }, (_, i) => name(i)),
  );
});

test("a message of an unknown type, however long, is ignored", async () => {
  const server = await serve();
  const host = await tap(server.url, await server.api.create(TABLE));
  for (const type of ["x".repeat(87), "x".repeat(5000), "__proto__", 7]) host.room.send(type, {});
  expect(await codeOf(host.room.request("x".repeat(200)))).toBe("unknown-request");
  await accepted(host.send({ type: "addBot" }));
});

test("Colyseus's own routes make and find no room, and a reservation works once", async () => {
  const server = await serve();
  const admission = await server.api.create(TABLE);
  for (const path of ["create/table", "joinOrCreate/table", `joinById/${admission.reservation.roomId}`]) {
    expect(await post(`${server.url}matchmake/${path}`, {})).toMatchObject({ status: 404 });
  }
  expect(server.tables()).toEqual([admission.code]);
  await tap(server.url, admission);
  await expect(new Client(server.url).consumeSeatReservation(admission.reservation)).rejects.toThrow();
});

test("a client that never reads is dropped, and its table plays on", async () => {
  const env = { MAX_QUEUED_BYTES: "20000", MAX_CHATS_PER_MINUTE: "100000", MAX_CHAT_LENGTH: "1000" };
  const server = await serve({ env });
  const host = await server.create();
  const { processId, roomId, sessionId } = (await server.api.join(host.code, { spectate: true })).reservation;
  const deaf = new WebSocket(`${server.url}${processId}/${roomId}?sessionId=${sessionId}`).on(
    "error",
    () => {},
  );
  onTestFinished(() => deaf.terminate());
  deaf.once("message", (handshake: Buffer) => deaf.send(handshake.subarray(0, 1), () => deaf.pause()));
  await host.until(() => host.state.spectators === 1);
  // The system's own buffers take some megabytes first.
  for (let lines = 0; lines < 10_000 && host.state.spectators === 1; lines++) {
    await accepted(host.send({ type: "chat", text: "🂡".repeat(1000) }));
  }
  expect(host.state.spectators).toBe(0);
});

test("a patch follows each move at once, with no patch timer behind it", async () => {
  const server = await serve();
  const admission = await server.api.create({ ...TABLE, options: { youngest: 0 } });
  const host = await tap(server.url, admission);
  for (const type of ["addBot", "start"]) await accepted(host.send({ type }));
  expect(await accepted(host.send(moveFor(host.state(), 0)))).toBe(host.state().seq);
  expect(matchMaker.getLocalRoomById(admission.reservation.roomId).patchRate).toBe(2 ** 31 - 1);
});

test("people racing to revive a table get one room", async () => {
  const server = await serve();
  const host = await server.create();
  host.close();
  await eventually(() => server.tables().length === 0);
  const admissions = await Promise.all(
    Array.from({ length: 20 }, () => server.api.join(host.code, { spectate: true })),
  );
  expect(new Set(admissions.map(({ reservation }) => reservation.roomId)).size).toBe(1);
  expect(await codeOf(server.api.table(host.code))).toBe("accepted");
});
