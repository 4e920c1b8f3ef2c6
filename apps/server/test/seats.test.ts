import { moveFor, playOn, reach, startedTable } from "@matchtable/testing/play";
import { post, query, serve } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { describe, expect, test } from "vitest";

const KEY = "a key of sixteen or more";
const names = (client) => client.state.seats.map(({ name }) => name);

describe("a key", () => {
  test("gives one seat however often it is sent, also at once, after the deal and after a restart", async () => {
    const server = await serve();
    const host = await server.create();
    const join = () => server.api.join(host.code, { name: "East", key: KEY });
    const [first, second] = await Promise.all([join(), join()]);
    await accepted(host.send({ type: "start" }));
    await server.restart();
    expect([second.token, (await join()).token]).toEqual([first.token, first.token]);
    expect((await server.join(host.code, { key: KEY })).seat).toBe(1);
    expect(names(host)).toEqual(["Host", "East"]);
    expect(JSON.stringify(query(server.dataDir, "SELECT * FROM entries"))).not.toContain(KEY);
  });

  test("gives one table, until its creator leaves it", async () => {
    const server = await serve();
    const create = () => server.api.create({ game: "memory", name: "North", key: KEY });
    const [first, second] = await Promise.all([create(), create()]);
    await server.restart();
    const place = { code: first.code, token: first.token };
    expect([second, await create(), await server.api.join(first.code, { key: KEY })]).toMatchObject([
      place,
      place,
      place,
    ]);
    expect(JSON.stringify(query(server.dataDir, "SELECT * FROM tables"))).not.toContain(KEY);
    await accepted((await server.join(first.code, { token: first.token })).send({ type: "leave" }));
    const next = await create();
    expect(next.code).not.toBe(first.code);
    expect(next.token).not.toBe(first.token);
    expect((await create()).code).toBe(next.code);
  });

  test("is refused once its holder is removed, but not once they have left", async () => {
    const server = await serve();
    const host = await server.create({ key: `${KEY}, the host's` });
    const body = { name: "East", key: KEY };
    await accepted((await server.join(host.code, body)).send({ type: "leave" }));
    const guest = await server.join(host.code, body);
    await accepted(host.send({ type: "makeHost", member: guest.member }));
    await accepted(guest.send({ type: "removePerson", member: host.member }));
    const again = { game: "memory", name: "Host", key: `${KEY}, the host's` };
    for (const path of ["tables", `tables/${host.code}/join`])
      expect(await post(`${server.url}api/${path}`, again)).toMatchObject({ status: 403, code: "removed" });
  });

  test.each(["x".repeat(15), "x".repeat(129), 7])("of %j is refused", async (key) => {
    const server = await serve();
    expect((await post(`${server.url}api/tables`, { game: "memory", name: "North", key })).status).toBe(400);
  });
});

test("the youngest stays the same person as seats go and move, and is forgotten when they go", async () => {
  const server = await serve();
  const host = await server.create();
  await accepted(host.send({ type: "addBot" }));
  const [east, south] = [
    await server.join(host.code, { name: "East" }),
    await server.join(host.code, { name: "South" }),
  ];
  const youngest = () => names(host)[JSON.parse(host.state.options).youngest];
  await accepted(host.send({ type: "setOptions", options: { youngest: 3 } }));
  for (const intent of [
    { type: "removeBot", seat: 1 },
    { type: "moveSeat", seat: 0, to: 2 },
    { type: "removePerson", member: east.member },
    { type: "shuffleSeats" },
    { type: "stand" },
  ]) {
    await accepted(host.send(intent));
    expect(youngest(), intent.type).toBe("South");
  }
  await reach([host], await accepted(south.send({ type: "leave" })));
  expect(JSON.parse(host.state.options)).not.toHaveProperty("youngest");
});

test("the host orders or shuffles the seats, and each hand then goes to its own person", async () => {
  const server = await serve();
  const host = await server.create();
  const guests = [
    await server.join(host.code, { name: "East" }),
    await server.join(host.code, { name: "South" }),
  ];
  expect(await codeOf(host.send({ type: "moveSeat", seat: 0, to: 3 }))).toBe("no-such-seat");
  await accepted(host.send({ type: "moveSeat", seat: 2, to: 0 }));
  expect(names(host)).toEqual(["South", "Host", "East"]);
  const orders = new Set();
  for (let tries = 0; tries < 200 && orders.size < 6; tries++) {
    await accepted(host.send({ type: "shuffleSeats" }));
    orders.add(names(host).join());
  }
  expect(orders.size).toBe(6);
  await reach(guests, await accepted(host.send({ type: "start" })));
  for (const { state, seat } of [host, ...guests])
    expect(state.seats.flatMap((info, index) => (info["match-collect"] ? [index] : []))).toEqual([seat]);
});

test("a seat lent to a bot is its person's again at a rematch, even with spectators off", async () => {
  const server = await serve();
  const [host, guest] = await startedTable(server);
  await accepted(host.send({ type: "setSettings", settings: { allowSpectators: false } }));
  guest.close();
  await host.until(() => !host.state.seats[1].connected);
  await accepted(host.send({ type: "giveSeatToBot", seat: 1 }));
  await accepted(host.send({ type: "endMatch" }));
  const back = await server.join(host.code, { token: guest.token });
  await reach([back], await accepted(host.send({ type: "rematch" })));
  expect([back.seat, back.ending, names(back)]).toEqual([1, undefined, ["Host", "Player 1"]]);
});

test.each([
  [undefined, "Player 1"],
  ["Player 1", "Player 1"],
  ["South", "South"],
])("a spectator named %j who is given an absent player's seat is called %s", async (name, expected) => {
  const server = await serve({ env: { STAND_IN_SECONDS: "0" }, pace: 10 });
  const [host, guest] = await startedTable(server, 2, { options: { youngest: 0 } });
  guest.close();
  await host.until(() => !host.state.seats[1].connected);
  const { member } = await server.join(host.code, { spectate: true, name });
  await accepted(host.send({ type: "giveSeatToPerson", seat: 1, member }));
  expect(host.state.seats[1]).toMatchObject({ member, name: expected });
});

test.each(["Ana\u200b", "A\u00adna", "ANA", "\u0410na", "Ａｎａ", "A na", "Ana\u2800"])(
  "%j is told apart from Ana",
  async (name) => {
    const server = await serve();
    const host = await server.create({ name: "Ana" });
    expect(names(await server.join(host.code, { name }))).toEqual(["Ana", `${name} 2`]);
    expect(names(await server.join(host.code, { name: "Anna" }))[2]).toBe("Anna");
  },
);

describe("someone who has lost their browser", () => {
  async function lostSeat(env = { STAND_IN_SECONDS: "0" }) {
    const server = await serve({ env });
    const [host, guest] = await startedTable(server, 2, { options: { youngest: 0 } });
    await accepted(host.send({ type: "setSettings", settings: { locked: true, allowSpectators: false } }));
    const ask = (key = KEY, seat = 1) => server.api.requestSeat(host.code, { key, seat });
    expect(await codeOf(ask())).toBe("seat-in-use");
    guest.close();
    await host.until(() => !host.state.seats[1].connected);
    return { server, host, guest, ask };
  }

  test("asks from outside a locked table, and one answer returns the seat, its name and its cards", async () => {
    const { server, host, guest, ask } = await lostSeat();
    const { id, status } = await ask();
    expect([status, await codeOf(server.api.join(host.code, { key: KEY }))]).toEqual([
      "waiting",
      "bad-token",
    ]);
    await host.until(() => host.state.seatRequests.length > 0);
    expect(host.state.seatRequests).toEqual([{ id, seat: 1 }]);
    await accepted(host.send({ type: "answerSeatRequest", request: id, grant: true }));
    expect([host.state.seatRequests, (await ask()).status]).toEqual([[], "granted"]);
    await server.restart();
    const back = await server.join(host.code, { key: KEY });
    expect([back.view, names(back)]).toEqual([guest.view, ["Host", "Player 1"]]);
    expect(await codeOf(server.api.join(host.code, { token: guest.token }))).toBe("bad-token");
  });

  test("is told of a no, and a crowd of strangers cannot keep asking", async () => {
    const { server, host, ask } = await lostSeat();
    const { id } = await ask();
    await accepted(host.send({ type: "answerSeatRequest", request: id, grant: false }));
    expect([(await ask()).status, host.state.seatRequests]).toEqual(["declined", []]);
    expect(await codeOf(host.send({ type: "answerSeatRequest", request: id, grant: true }))).toBe(
      "no-such-request",
    );
    expect(await codeOf(server.api.join(host.code, { key: KEY }))).toBe("bad-token");
    const codes = [];
    for (let stranger = 0; stranger < 12; stranger++) codes.push(await codeOf(ask(`${KEY}${stranger}`)));
    expect(codes.at(-1)).toBe("too-many-seat-requests");
    expect(await codeOf(ask(KEY, 5))).toBe("no-such-seat");
  });

  test("is not shown to the host while the seat's player may only have dropped for a moment", async () => {
    const { host, ask } = await lostSeat({ STAND_IN_SECONDS: "30" });
    const { id, status } = await ask();
    expect(await codeOf(host.send({ type: "answerSeatRequest", request: id, grant: true }))).toBe(
      "no-such-request",
    );
    expect([status, host.state.seatRequests]).toEqual(["waiting", []]);
  });

  test("while hosting against bots can watch and end the match, and is shown no hand before that", async () => {
    const server = await serve({ env: { STAND_IN_SECONDS: "0" }, pace: 10 });
    const host = await server.create();
    for (const type of ["addBot", "start"]) await accepted(host.send({ type }));
    const watcher = await server.join(host.code, { spectate: true });
    expect(await codeOf(watcher.send({ type: "endAbandoned" }))).toBe("not-abandoned");
    host.close();
    await watcher.until(() => watcher.state.abandoned);
    expect(watcher.view.secret).toBeUndefined();
    await accepted(watcher.send({ type: "endAbandoned" }));
    expect(watcher.state).toMatchObject({
      status: "finished",
      host: host.member,
      result: { reason: "ended" },
    });
  });
});

test("a match file says which moves at a person's seat were not theirs", async () => {
  const server = await serve({ env: { STAND_IN_SECONDS: "0" } });
  const [host, guest] = await startedTable(server, 2, { game: "match-mastery" });
  await playOn([host, guest], () => host.state.awaiting[0] === 1);
  guest.close();
  await host.until(() => host.state.awaiting[0] === 0);
  const back = await server.join(host.code, { token: guest.token });
  const { playedFor } = back.state.seats[1];
  await playOn([host, back], () => host.state.awaiting[0] === 1);
  await accepted(back.play(moveFor(back.state, 1)));
  expect(back.state.seats[1].playedFor).toBe(0);
  await accepted(host.send({ type: "endMatch" }));
  const { actions, byOthers } = await server.api.replay(host.state.replay);
  const atSeat = actions.flatMap(({ seat }, index) => (seat === 1 ? [index] : []));
  expect(playedFor).toBeGreaterThan(0);
  expect(byOthers).toEqual(atSeat.slice(0, playedFor));
  expect(atSeat).toHaveLength(playedFor + 1);
});
