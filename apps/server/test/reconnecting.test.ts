import { once } from "node:events";
import { Api, TableClient } from "@matchtable/client";
import { awaitedPlayer, playOn, reach, startedTable } from "@matchtable/testing/play";
import { eventually, serve, storedLog } from "@matchtable/testing/suite";
import { accepted, codeOf, type TestServer } from "@matchtable/testing/test-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tap } from "./raw-client.ts";
import { relayTo } from "./relay.ts";

const DRAW = { type: "draw", from: "deck" };

/** The same person again, on a network that the test can break. */
async function onPhone(server: TestServer, player: TableClient) {
  const relay = await relayTo(server.url);
  const admission = await server.api.join(player.code, { token: player.token });
  player.close();
  const heartbeat = { everyMs: 500, patienceMs: 1500 };
  const phone = await TableClient.connect(new Api(relay.url), admission, { heartbeat });
  onTestFinished(() => phone.close());
  return { phone, relay };
}

describe("a client", () => {
  test("whose socket falls silent in the lobby notices, and lands in the match that started meanwhile", async () => {
    const server = await serve();
    const host = await server.create();
    const { phone, relay } = await onPhone(server, await server.join(host.code, { name: "East" }));
    relay.goSilent();
    await accepted(host.send({ type: "start" }));
    await phone.until(() => phone.state.status === "playing");
    expect(phone.view?.secret.hand).toHaveLength(12);
  });

  test("retries a move whose reply was lost under the same id, and it is played once", async () => {
    const server = await serve();
    const { phone, relay } = await onPhone(server, await awaitedPlayer(await startedTable(server)));
    relay.loseReplies();
    const reply = phone.play(DRAW);
    expect(phone.pending).toBe(true);
    await accepted(reply);
    expect(phone.view?.secret.hand).toHaveLength(13);
    expect(
      storedLog(server.dataDir, phone.code).rows.filter(({ data }) => data.includes('"draw"')),
    ).toHaveLength(1);
  });

  test("keeps a move made while the server is down, and plays it when the server is back", async () => {
    const server = await serve();
    const player = await awaitedPlayer(await startedTable(server));
    let reply: ReturnType<typeof player.play>;
    await server.restart(async () => {
      await player.until(() => player.link === "reconnecting");
      reply = player.play(DRAW);
    });
    await accepted(reply);
    expect(player.view?.secret.hand).toHaveLength(13);
  });

  test("gives up an intent that can never be sent, and goes on with the next", async () => {
    const host = await (await serve()).create();
    const circular = { type: "chat", text: "hello" };
    const hopeless = [{ type: "chat", text: "x".repeat(20_000) }, Object.assign(circular, { circular })];
    const codes = await Promise.all(
      [...hopeless, { type: "addBot" }].map((intent) => codeOf(host.send(intent))),
    );
    expect(codes).toEqual(["message-too-large", "bad-intent", "accepted"]);
  });

  test("that returns, or arrives late, gets the history that it may see", async () => {
    const server = await serve();
    const players = await startedTable(server);
    const watcher = await server.join(players[0].code, { spectate: true });
    const first = await awaitedPlayer(players);
    await playOn(players, (moves) => moves === 12);
    await reach([watcher], players[0].state.seq);
    await server.restart();
    const late = await server.join(watcher.code, { spectate: true });
    const returned = await server.join(watcher.code, { token: first.token });
    expect(late.history.length).toBeGreaterThan(12);
    expect(late.history).toEqual(watcher.history);
    expect(returned.history).toEqual(first.history);
    expect(returned.history).not.toEqual(late.history);
  });
});

describe("a seat", () => {
  test("that repeats an id gets the first reply: on a double tap, after a restart and after a rematch", async () => {
    const server = await serve();
    const players = await startedTable(server);
    const player = await awaitedPlayer(players);
    const connect = async () => tap(server.url, await server.api.join(player.code, { token: player.token }));
    const raw = await connect();
    const [first, second] = await Promise.all([
      raw.send({ id: "x", ...DRAW }),
      raw.send({ id: "x", ...DRAW }),
    ]);
    expect([first.ok, second]).toEqual([true, first]);
    await server.restart();
    expect(await (await connect()).send({ id: "x", ...DRAW })).toEqual(first);

    await reach(players, first.seq);
    await playOn(players);
    const rematch = await (await connect()).send({ id: "y", type: "rematch" });
    await server.restart();
    expect([rematch.ok, await (await connect()).send({ id: "y", type: "rematch" })]).toEqual([true, rematch]);
  });

  test("open in two tabs is one seat, and both stay current", async () => {
    const server = await serve();
    const player = await awaitedPlayer(await startedTable(server));
    const tab = await server.join(player.code, { token: player.token });
    await reach([player], await accepted(tab.play(DRAW)));
    expect(player.view).toEqual(tab.view);
    expect(player.state).toMatchObject({ seats: [{ connected: true }, { connected: true }], spectators: 0 });
  });

  test("can be given to a bot once abandoned, and handed back to its player", async () => {
    const server = await serve({ pace: 10 });
    const [host, guest] = await startedTable(server, 2, { options: { youngest: 0 } });
    const { hand } = guest.view.secret;
    expect(await codeOf(host.send({ type: "giveSeatToBot", seat: 1 }))).toBe("seat-in-use");
    guest.close();
    await host.until(() => !host.state.seats[1].connected);
    expect(await codeOf(host.send({ type: "giveSeatToPerson", seat: 1, member: host.member }))).toBe(
      "already-seated",
    );
    await accepted(host.send({ type: "giveSeatToBot", seat: 1 }));
    const back = await server.join(host.code, { token: guest.token });
    expect(back.view?.secret).toBeUndefined();
    const stranger = await server.join(host.code, { spectate: true });
    expect(await codeOf(stranger.send({ type: "giveSeatToPerson", seat: 1, member: stranger.member }))).toBe(
      "not-host",
    );
    const toStranger = { type: "giveSeatToPerson", seat: 1, member: stranger.member } as const;
    expect(await codeOf(host.send(toStranger))).toBe("seat-in-use");
    await reach(
      [back],
      await accepted(host.send({ type: "giveSeatToPerson", seat: 1, member: back.member })),
    );
    expect(back.view?.secret.hand).toEqual(hand);
  });
});

describe("the host", () => {
  test("can remove a person, whose seat goes to a bot and whose token stops working", async () => {
    const server = await serve();
    const [host, guest] = await startedTable(server);
    await accepted(host.send({ type: "removePerson", member: guest.member }));
    await eventually(() => guest.ending);
    expect(guest.ending?.code).toBe("removed");
    expect(host.state.seats[1].bot).toBe("normal");
    expect(await codeOf(server.api.join(host.code, { token: guest.token }))).toBe("bad-token");
  });

  test("can lock the table against newcomers but not against its own people", async () => {
    const server = await serve();
    const host = await server.create();
    await accepted(host.send({ type: "setSettings", settings: { locked: true } }));
    expect(await codeOf(server.api.join(host.code, { name: "East" }))).toBe("table-locked");
    expect(await codeOf(server.api.join(host.code, { spectate: true }))).toBe("table-locked");
    expect(await codeOf(server.api.join(host.code, { token: host.token }))).toBe("accepted");
  });

  test("can turn spectators off, which sends away those watching or on their way", async () => {
    const server = await serve();
    const host = await server.create();
    const watcher = await server.join(host.code, { spectate: true });
    const onTheWay = await server.api.join(host.code, { spectate: true });
    await accepted(host.send({ type: "setSettings", settings: { allowSpectators: false } }));
    expect((await eventually(() => watcher.ending)).code).toBe("spectators-off");
    expect(await codeOf(TableClient.connect(server.api, onTheWay))).toBe("spectators-off");
    expect(await codeOf(server.api.join(host.code, { token: watcher.token }))).toBe("spectators-off");
  });
});

test("the server notices a socket that has fallen silent, and the others see it", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const server = await serve();
  const host = await tap(server.url, await server.api.create({ game: "memory", name: "North" }));
  const relay = await relayTo(server.url);
  await tap(relay.url, await server.api.join(host.code, { name: "East" }));
  relay.goSilent();
  const present = () => host.state().seats.map(({ connected }) => connected);
  for (let seconds = 0; seconds < 35; seconds += 5) {
    await host.room.request("intent");
    expect(present()).toEqual([true, true]);
    vi.advanceTimersByTime(5000);
  }
  await new Promise((changed) => host.room.onStateChange.once(changed));
  expect(present()).toEqual([true, false]);
});

test("a quiet socket is sent a beat that a page can see, and stays by answering the ping", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const server = await serve();
  const host = await tap(server.url, await server.api.create({ game: "memory", name: "North" }));
  const beats = () => host.frames.filter((frame) => frame.equals(Buffer.of(0))).length;
  for (let count = 1; count <= 4; count++) {
    vi.advanceTimersByTime(15_000);
    await once(host.socket, "message");
    expect(beats()).toBe(count);
    // A round trip on another connection gives the pong time to arrive.
    await fetch(new URL("healthz", server.url));
  }
  expect(await host.send({ type: "addBot", level: "easy" })).toMatchObject({ ok: true });
});

test("a person who leaves gets their reply and frees their seat", async () => {
  const server = await serve();
  const host = await server.create();
  const guest = await server.join(host.code, { name: "East" });
  await reach([host], await accepted(guest.send({ type: "leave" })));
  expect(host.state.seats).toHaveLength(1);
});

test("an empty table's room is disposed, and any join rebuilds it as it was", async () => {
  const server = await serve();
  const players = await startedTable(server);
  await playOn(players, (moves) => moves === 5);
  const [{ code, token, view }] = players;
  for (const player of players) player.close();
  await eventually(() => server.tables().length === 0);
  expect((await server.join(code, { token })).view).toEqual(view);
});
