import { playOn, reach, startedTable } from "@matchtable/testing/play";
import { post, serve } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { describe, expect, test } from "vitest";
import { tap } from "./raw-client.ts";

describe("the HTTP routes", () => {
  test("create a table, seat its creator as host and describe it", async () => {
    const server = await serve();
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
    const { status, answer } = await post(`${server.url}api/tables`, {
      game: "match-collect",
      name: "North",
    });
    expect(status).toBe(201);
    expect(answer.code).toMatch(/^[BCDFGHJKMNPQRSTVWXZ]{6}$/);
    const host = await tap(server.url, answer);
    await accepted(host.send({ type: "addBot", level: "easy" }));
    await server.join(answer.code, { spectate: true });
    expect(await server.api.table(answer.code)).toMatchObject({
      code: answer.code,
      game: "match-collect",
      status: "lobby",
      seats: [
        { name: "North", bot: false },
        { name: "Otter", bot: true },
      ],
      spectators: 1,
    });
  });

  test("take a code in lower case, with spaces or dashes", async () => {
    const server = await serve();
    const { code } = await server.create();
    for (const joiner of [" ", "-", " – "]) {
      const typed = `${code.slice(0, 3)}${joiner}${code.slice(3)}`.toLowerCase();
      expect((await server.api.join(typed, { spectate: true })).code).toBe(code);
    }
  });

  test.each([
    ["{", 400, "bad-request"],
    [[], 400, "bad-request"],
    [{ game: "chess", name: "North" }, 400, "bad-request"],
    [{ game: "memory", name: " \u200b " }, 400, "bad-request"],
    [{ game: "memory", name: "x".repeat(41) }, 400, "name-too-long"],
    [{ game: "memory", name: "North", options: { size: 17 } }, 400, "bad-options"],
  ])("refuse to create from %j", async (body, status, code) => {
    const server = await serve();
    expect(await post(`${server.url}api/tables`, body)).toMatchObject({ status, code });
  });

  test("say whether a table is missing, full or started, and still let people watch", async () => {
    const server = await serve();
    const join = (code: string, body: object) => post(`${server.url}api/tables/${code}/join`, body);
    const host = await server.create();
    for (let bots = 0; bots < 3; bots++) await accepted(host.send({ type: "addBot" }));
    expect(await join("ZZZZZZ", { name: "East" })).toMatchObject({ status: 404, code: "no-such-table" });
    expect(await join(host.code, {})).toMatchObject({ status: 400 });
    expect(await join(host.code, { name: "East" })).toMatchObject({ status: 409, code: "table-full" });
    await accepted(host.send({ type: "start" }));
    expect(await join(host.code, { name: "East" })).toMatchObject({ status: 409, code: "table-started" });
    expect(await join(host.code, { spectate: true })).toMatchObject({ status: 200 });
  });

  test("seat no more than the game allows when people race for the last seats", async () => {
    const server = await serve();
    const { code } = await server.create();
    const codes = await Promise.all(
      Array.from({ length: 8 }, () => codeOf(server.api.join(code, { name: "Twin" }))),
    );
    expect(codes.filter((outcome) => outcome === "accepted")).toHaveLength(3);
    const { seats } = await server.api.table(code);
    expect(seats.map(({ name }) => name)).toEqual(["Host", "Twin", "Twin 2", "Twin 3"]);
  });

  test("want SERVER_PASSWORD to create a table, and only the code to join it", async () => {
    const server = await serve({ env: { SERVER_PASSWORD: "sesame" } });
    expect((await server.api.info()).passwordRequired).toBe(true);
    expect(await codeOf(server.create())).toBe("password-required");
    expect(await codeOf(server.create({ password: "barley" }))).toBe("wrong-password");
    const { code } = await server.create({ password: "sesame" });
    expect((await server.join(code, { name: "East" })).seat).toBe(1);
  });

  test("give the last finished match as a replay, and never one in play", async () => {
    const server = await serve();
    const players = await startedTable(server);
    const [host] = players;
    const replay = (token = "") =>
      fetch(`${server.url}api/tables/${host.code}/replay`, { headers: { authorization: `Bearer ${token}` } });
    expect((await replay()).status).toBe(409);
    expect(host.state.replay).toBeUndefined();
    await playOn(players);
    const text = await (await replay()).text();
    expect(JSON.parse(text)).toMatchObject({ commitment: host.state.commitment, result: host.state.result });
    expect(text).not.toMatch(/token/i);

    const spectator = await server.api.join(host.code, { spectate: true });
    await accepted(host.send({ type: "setSettings", settings: { locked: true } }));
    expect((await replay()).status).toBe(401);
    expect((await replay(spectator.token)).status).toBe(401);
    await accepted(host.send({ type: "rematch" }));
    expect(await (await replay(host.token)).text()).toBe(text);
    await accepted(host.send({ type: "start" }));
    expect((await replay(host.token)).status).toBe(409);
    await server.restart();
    expect(await server.api.replay(host.state.replay)).toEqual(JSON.parse(text));
  });
});

describe("intents", () => {
  test("that are malformed or illegal get a coded refusal, change nothing and leave the sender connected", async () => {
    const server = await serve();
    const players = await startedTable(server);
    const waiting = players[1 - players[0].state.awaiting[0]];
    const raw = await tap(server.url, await server.api.join(waiting.code, { token: waiting.token }));
    const watcher = await tap(server.url, await server.api.join(waiting.code, { spectate: true }));
    await raw.room.request("intent");
    const before = raw.state();
    const attempts: [unknown, string][] = [
      [undefined, "bad-intent"],
      ["draw", "bad-intent"],
      [{ type: "draw", from: "deck" }, "bad-intent"],
      [{ id: "a", type: "constructor" }, "bad-intent"],
      [{ id: "b", type: "draw", from: "sleeve" }, "bad-intent"],
      [{ id: "c", type: "draw", from: "deck" }, "not-your-turn"],
      [{ id: "d", type: "draw", from: "deck", turn: before.turn - 1 }, "stale-turn"],
      [{ id: "e", type: "sit" }, "not-in-lobby"],
      [{ id: "f", type: "rematch" }, "not-finished"],
    ];
    for (const [intent, code] of attempts) {
      expect(await raw.room.request("intent", intent)).toEqual({
        ok: false,
        error: { code, message: expect.any(String) },
      });
    }
    expect(await codeOf(watcher.send({ type: "draw", from: "deck" }))).toBe("not-seated");
    expect(raw.state()).toEqual(before);
  });

  test("about the table are the host's alone", async () => {
    const server = await serve();
    const host = await server.create();
    const guest = await server.join(host.code, { name: "East" });
    for (const intent of [
      { type: "start" },
      { type: "addBot" },
      { type: "removeBot", seat: 0 },
      { type: "setGame", game: "memory" },
      { type: "setOptions", options: {} },
      { type: "setPack", pack: "any" },
      { type: "setSettings", settings: { locked: true } },
      { type: "removePerson", member: host.member },
      { type: "makeHost", member: guest.member },
    ] as const) {
      expect(await codeOf(guest.send(intent)), intent.type).toBe("not-host");
    }
    await accepted(host.send({ type: "makeHost", member: guest.member }));
    await accepted(guest.send({ type: "start" }));
  });

  test("arrange the lobby: options, bots, names and seats", async () => {
    const server = await serve();
    const host = await server.create({ options: { quickRounds: true } });
    expect(await codeOf(host.send({ type: "start" }))).toBe("too-few-players");
    await accepted(host.send({ type: "setOptions", options: { length: "longer", youngest: 0 } }));
    await accepted(host.send({ type: "setOptions", options: { youngest: null } }));
    expect(await codeOf(host.send({ type: "setOptions", options: { length: "endless" } }))).toBe(
      "bad-options",
    );
    expect(JSON.parse(host.state.options)).toEqual({ quickRounds: true, length: "longer", hints: false });

    await accepted(host.send({ type: "setGame", game: "match-mastery" }));
    for (let bots = 0; bots < 4; bots++) await accepted(host.send({ type: "addBot" }));
    expect(await codeOf(host.send({ type: "setGame", game: "memory" }))).toBe("too-many-players");
    expect(await codeOf(host.send({ type: "removeBot", seat: 0 }))).toBe("not-a-bot");
    await accepted(host.send({ type: "removeBot", seat: 2 }));
    const watcher = await server.join(host.code, { spectate: true });
    await accepted(watcher.send({ type: "rename", name: "  <b>South</b>\n" }));
    await accepted(watcher.send({ type: "sit" }));
    expect(watcher.state.seats.map(({ name }) => name)).toEqual([
      "Host",
      "Otter",
      "Badger",
      "Wren",
      "<b>South</b>",
    ]);
  });

  test("let a host stand up, fill the table with bots and watch them to the end", async () => {
    const server = await serve();
    const host = await server.create();
    await accepted(host.send({ type: "stand" }));
    for (const level of ["easy", "normal", "hard"] as const)
      await accepted(host.send({ type: "addBot", level }));
    await accepted(host.send({ type: "start" }));
    await host.until(() => host.state.status === "finished");
    expect(host.view?.secret).toBeUndefined();
    expect(Math.max(...host.state.result.scores)).toBeGreaterThanOrEqual(700);
  });

  test("add each seat's bits to the shuffle once, for the commitment that it was shown", async () => {
    const server = await serve();
    const raw = await tap(server.url, await server.api.create({ game: "memory", name: "North" }));
    const bits = "ab".repeat(32);
    const { commitment } = raw.state();
    expect(await codeOf(raw.send({ type: "contribute", commitment: bits, bits }))).toBe("stale-commitment");
    await accepted(raw.send({ type: "contribute", commitment, bits }));
    expect(await codeOf(raw.send({ type: "contribute", commitment, bits }))).toBe("already-contributed");
    await accepted(raw.send({ type: "start" }));
    expect(await codeOf(raw.send({ type: "contribute", commitment, bits }))).toBe("not-in-lobby");
  });

  test("keep spectators' chat from the players, also in the history", async () => {
    const server = await serve();
    const host = await server.create();
    const watcher = await server.join(host.code, { spectate: true });
    await accepted(watcher.send({ type: "chat", text: "psst" }));
    await accepted(host.send({ type: "chat", text: "hello" }));
    await reach([watcher], await accepted(host.send({ type: "react", reaction: "clap" })));
    await watcher.until(() => watcher.chat.length === 3);
    const secondTab = await server.join(host.code, { token: host.token });
    for (const player of [host, secondTab]) {
      expect(player.chat.map((line) => line.text ?? line.reaction)).toEqual(["hello", "clap"]);
    }
  });

  test("bring the same group to a rematch of any game, with seq and turn still rising", async () => {
    const server = await serve();
    const players = await startedTable(server);
    const [host, guest] = players;
    await playOn(players);
    const ended = host.state;
    await reach(players, await accepted(guest.send({ type: "rematch" })));
    expect(host.state).toMatchObject({ code: ended.code, status: "lobby", replay: ended.replay });
    expect(host.state.commitment).not.toBe(ended.commitment);
    expect([host.view, host.history]).toEqual([undefined, []]);
    await accepted(host.send({ type: "setGame", game: "memory" }));
    await reach(players, await accepted(host.send({ type: "start" })));
    expect(guest.state.turn).toBeGreaterThan(ended.turn);
    expect(guest.state["match-collect"]).toBeUndefined();
    expect(guest.view?.board).toEqual(host.state.memory);
  });
});
