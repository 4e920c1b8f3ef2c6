import { PartyClient } from "@matchtable/client";
import { commitmentTo } from "@matchtable/rules";
import { verifyRecord } from "@matchtable/rules/replay";
import { gatheredParty, playByItself, sitAt } from "@matchtable/testing/party";
import { eventually, post, query } from "@matchtable/testing/suite";
import { accepted, codeOf, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const gather = (people: number, body = {}) => gatheredParty(server.api, people, body);
type Gathered = Awaited<ReturnType<typeof gather>>;

function kept<Client extends { close(): void }>(client: Client) {
  onTestFinished(() => client.close());
  return client;
}
const listen = async (code: string, token?: string) =>
  kept(await PartyClient.connect(server.api, { code, token }));
const sit = async (party: Gathered, token: string) =>
  kept(await sitAt(server.api, (await party.look(token)).seat));

/** The clients of every table of the round, in seat order. */
async function sitAll(party: Gathered) {
  const tokenOf = (id: string) => party.guests.find((guest) => guest.id === id).token;
  const { tables } = await party.look();
  return Promise.all(
    tables.map(({ people }) => Promise.all(people.filter(Boolean).map((id) => sit(party, tokenOf(id))))),
  );
}

test("a round seats everyone once, however often Start is sent, and is scored when its last table ends", async () => {
  const party = await gather(5, { game: "match-mastery", options: { pairs: 10 }, tableSize: 3, rounds: 2 });
  const start = { type: "startRound", id: "start" } as const;
  const answers = await Promise.all(
    [party.send(start), party.send(start), party.send({ type: "startRound" })].map(codeOf),
  );
  expect(answers.sort()).toEqual(["accepted", "accepted", "round-in-play"]);
  const during = await party.look();
  expect(during).toMatchObject({ status: "playing", round: 1, rounds: 2 });
  expect(during.tables.flatMap(({ people }) => people).sort()).toEqual(
    party.guests.map(({ id }) => id).sort(),
  );
  expect(JSON.stringify(during)).not.toMatch(/token|seed/i);

  const late = await server.api.joinParty(party.code, { name: "Late" });
  expect((await party.look(late.token)).seat).toBeUndefined();
  const tables = await sitAll(party);
  expect(new Set(tables.map(([first]) => first.state.commitment)).size).toBe(2);
  for (const client of tables.flat()) {
    expect(client.view.secret.names).not.toHaveLength(0);
    playByItself(client);
  }
  await eventually(async () => (await party.look()).status === "between");
  const [round] = await server.api.partyRounds(party.code, late.token);
  for (const [index, { replay, seats }] of round.tables.entries()) {
    const record = await server.api.replay(replay);
    expect(verifyRecord(record)).toBeUndefined();
    expect(seats.map(({ id }) => id)).toEqual(during.tables[index].people);
    expect(seats.map(({ score }) => score)).toEqual(record.result.scores);
    expect(seats.reduce((sum, { points }) => sum + points, 0)).toBe(50 * seats.length);
  }

  await party.send({ type: "setGame", game: "memory" });
  await party.send({ type: "startRound" });
  expect((await sit(party, late.token)).state.game).toBe("memory");
  await party.send({ type: "endRound" });
  expect((await party.look()).status).toBe("finished");
  expect(await codeOf(party.send({ type: "startRound" }))).toBe("party-finished");
  await party.send({ type: "setFormat", format: { rounds: 3 } });
  expect((await party.look()).status).toBe("between");
});

test("only the organiser runs a party, and a party's code is no table's", async () => {
  const party = await gather(1);
  const [guest] = party.guests;
  const intents = `${server.url}api/parties/${party.code}/intents`;
  const as = (token: string) => ({ authorization: `Bearer ${token}` });
  const start = { id: "a", type: "startRound" };
  expect(await post(intents, start, as(guest.token))).toMatchObject({ status: 403, code: "not-organiser" });
  expect(await post(intents, start)).toMatchObject({ status: 401 });
  expect(await post(intents, start, as(guest.id))).toMatchObject({ status: 401 });
  expect(await post(intents, { id: "a", type: "rename" }, as(party.token))).toMatchObject({ status: 400 });
  expect(await codeOf(party.send({ type: "leave" }))).toBe("organiser-stays");
  expect(await codeOf(party.send({ type: "setFormat", format: { tableSize: 5 } }))).toBe("bad-request");
  await expect(server.api.table(party.code)).rejects.toMatchObject({
    status: 404,
    params: { reason: "party" },
  });

  await party.send({ type: "startRound" });
  const [table] = (await party.look()).tables;
  expect(table.people).toEqual([guest.id, null]);
  expect(await codeOf(server.api.party(table.code))).toBe("no-such-party");
  expect(await codeOf(server.api.join(table.code, { name: "Stranger" }))).toBe("table-started");
  const player = await sit(party, guest.token);
  expect(await codeOf(player.send({ type: "endMatch" }))).toBe("not-host");
  expect(await post(intents, start, as(player.token))).toMatchObject({ status: 401 });
  const host = kept(
    await sitAt(server.api, { code: table.code, token: (await party.look(party.token)).you.hostToken }),
  );
  expect(await codeOf(host.send({ type: "makeHost", member: guest.id }))).toBe("party-table");
  await accepted(host.send({ type: "endMatch" }));
  expect(await codeOf(player.send({ type: "rematch" }))).toBe("party-table");
  await eventually(async () => (await party.look()).status === "between");
});

test("pausing, settings, names and words reach every table and page", async () => {
  const party = await gather(4, { tableSize: 2 });
  const page = await listen(party.code, party.guests[0].token);
  await party.send({ type: "startRound" });
  await page.until(() => page.place.table?.status === "playing");
  const players = (await sitAll(party)).flat();
  const everywhere = (holds: (state) => boolean) =>
    Promise.all(players.map((player) => player.until(() => holds(player.state))));
  await party.send({ type: "pause" });
  await everywhere(({ paused }) => paused);
  expect(await codeOf(players[0].send({ type: "resume" }))).toBe("not-host");
  await party.send({ type: "setSettings", settings: { chat: "off" } });
  await party.send({ type: "rename", person: players[0].member, name: "Renamed" });
  await party.send({ type: "announce", text: "Eyes up" });
  await party.send({ type: "resume" });
  await everywhere(({ paused, settings }) => !paused && settings.chat === "off");
  expect(players[1].state.seats[0].name).toBe("Renamed");
  await page.until(() => page.state.announcement?.text === "Eyes up");

  await party.send({ type: "limitRound", seconds: 1 });
  await page.until(() => page.state.endsAt !== undefined);
  await everywhere(({ result }) => result?.reason === "ended");
  await page.until(() => page.state.status === "between");
  expect(page.place).toMatchObject({ gained: 50, standing: { points: 50, rank: 1 } });
});

test("leaving, resigning and removal gain nothing, and what was won is kept", async () => {
  const party = await gather(4);
  const [leaver, resigner, removed, stayer] = party.guests;
  await party.send({ type: "startRound" });
  await party.send({ type: "endRound" });
  await party.send({ type: "startRound" });
  const page = await listen(party.code, removed.token);
  const table = await sit(party, removed.token);
  await party.send({ type: "leave" }, leaver.token);
  expect((await party.look()).people.map(({ id }) => id)).not.toContain(leaver.id);
  expect(await server.api.joinParty(party.code, { name: "Again", key: "the-key-of-guest-0" })).toEqual(
    leaver,
  );
  expect((await party.look(leaver.token)).seat).toBeUndefined();
  await accepted((await sit(party, resigner.token)).send({ type: "resign" }));
  await party.send({ type: "removePerson", person: removed.id });
  await eventually(() => page.ending?.code === "removed" && table.ending?.code === "removed");
  await expect(
    server.api.joinParty(party.code, { name: "Back", key: "the-key-of-guest-2" }),
  ).rejects.toMatchObject({ status: 403, code: "removed" });
  await party.send({ type: "endRound" });

  for (const { token } of [leaver, resigner, stayer]) await party.send({ type: "leave" }, token);
  expect(await codeOf(party.send({ type: "startRound" }))).toBe("party-empty");
  const { standings, status } = await party.look();
  expect(status).toBe("between");
  expect(Object.fromEntries(standings.map(({ id, points, rank }) => [id, [points, rank]]))).toEqual({
    [stayer.id]: [150, 1],
    [leaver.id]: [50, 2],
    [resigner.id]: [50, 2],
  });
});

test("with the same deals every seat has the same cards, and nothing is shown until the last table ends", async () => {
  const party = await gather(5, { game: "match-collect", tableSize: 3, sameDeals: true });
  const { commitment } = await party.look();
  await party.send({ type: "startRound" });
  const [[first, second, third], [other, otherSecond]] = await sitAll(party);
  expect(other.state.seats.map(({ bot }) => Boolean(bot))).toEqual([false, false, true]);
  expect([other.state.commitment, first.state.commitment]).toEqual([commitment, commitment]);
  expect(other.view.secret).toEqual(first.view.secret);
  expect(otherSecond.view.secret).toEqual(second.view.secret);

  const { hostToken } = (await party.look(party.token)).you;
  await accepted(third.send({ type: "resign" }));
  expect(await codeOf(server.api.rewind(third.code, third.token, 0))).toBe("withheld");
  await accepted(second.send({ type: "resign" }));
  await first.until(() => first.state.status === "finished");
  for (const { code } of [first, other]) {
    expect(await codeOf(server.api.join(code, { spectate: true }))).toBe("withheld");
    expect(await codeOf(server.api.join(code, { token: hostToken }))).toBe("withheld");
    expect((await fetch(`${server.url}api/tables/${code}/replay`)).status).toBe(403);
  }
  const [{ id }] = query(server.dataDir, "SELECT id FROM matches WHERE code = ?", first.code);
  const told = [
    first.state,
    await party.look(party.token),
    await server.api.partyRounds(party.code, party.token),
  ];
  expect(JSON.stringify(told)).not.toContain(id);
  const playOn = () => server.api.create({ name: "Ada", from: { replay: id, at: 0, seat: 0 } });
  expect(await codeOf(playOn())).toBe("withheld");
  expect(await codeOf(server.api.ownMatches(first.code, first.token))).toBe("withheld");

  await party.send({ type: "endRound" });
  await first.until(() => first.state.replay === id);
  const record = await server.api.replay(first.state.replay);
  expect(record).toMatchObject({ version: 3, sameDeals: true });
  expect(await codeOf(playOn())).toBe("accepted");
  expect(verifyRecord(record, { commitment })).toBeUndefined();
  expect(commitmentTo(record.seed)).not.toBe((await party.look()).commitment);
  expect(await codeOf(server.api.join(other.code, { spectate: true }))).toBe("accepted");
});

test("a projector is sent no name until the organiser approves it", async () => {
  const party = await gather(3);
  const projector = await listen(party.code);
  const sent = [JSON.stringify(projector.state)];
  projector.subscribe(() => sent.push(JSON.stringify(projector.state)));
  await party.send({ type: "approveNames", people: [party.guests[0].id] });
  await party.send({ type: "startRound" });
  await projector.until(() => projector.state.progress.length === 1);
  await party.send({ type: "removePerson", person: party.guests[2].id });
  await party.send({ type: "rename", person: party.guests[1].id, name: "Polite" });
  await party.send({ type: "finish" });
  await projector.until(() => projector.state.status === "finished");
  expect(projector.state.standings.map(({ name }) => name).sort()).toEqual(["Guest 0", "Polite"]);
  expect(sent.join()).not.toMatch(/Guest [12]/);
});

test("a host turns their table into a party, which takes over its pack", async () => {
  const host = await server.create({ game: "match-mastery" });
  const guest = await server.join(host.code, { name: "Guest" });
  await accepted(host.send({ type: "setPack", pack: "elements" }));
  const from = ({ code, token }) =>
    server.api.createParty({ game: "match-mastery", name: "Host", table: { code, token } });
  expect(await codeOf(from(guest))).toBe("not-host");
  const { code } = await from(host);
  await guest.until(() => guest.state.becameParty === code);
  expect((await server.api.table(host.code)).party).toBe(code);
  expect((await server.api.party(code)).pack.id).toBe("elements");
});

test("300 people behind one address all join and reach their tables, and the next is refused", async () => {
  const party = await gather(300);
  await expect(server.api.joinParty(party.code, { name: "One more" })).rejects.toMatchObject({
    code: "party-full",
    params: { limit: 300 },
  });
  await party.send({ type: "startRound" });
  await Promise.all(
    party.guests.map(async ({ token }) => {
      expect(await codeOf(server.api.table(party.code))).toBe("no-such-table");
      const { seat } = await party.look(token);
      await server.api.join(seat.code, { token: seat.token });
    }),
  );
});

test("a round that was only seated when the server stopped is dealt after it, even if a table's code was taken", async () => {
  const party = await gather(6, { tableSize: 2 });
  const stranger = await server.create();
  await party.send({ type: "startRound" });
  const before = (await party.look()).tables;
  await server.restart(() => {
    const sql = (text: string, ...values: string[]) => query(server.dataDir, text, ...values);
    sql(`DELETE FROM entries WHERE code = ? AND data LIKE '%"type":"dealt"%'`, party.code);
    for (const table of ["entries", "tables"]) sql(`DELETE FROM ${table} WHERE code = ?`, before[1].code);
    sql(
      "UPDATE entries SET data = replace(data, ?, ?) WHERE code = ?",
      before[2].code,
      stranger.code,
      party.code,
    );
  });
  const after = (await party.look()).tables;
  expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
  expect(after[2].people).toEqual(before[2].people);
  expect(after[2].code).not.toBe(stranger.code);
  for (const player of (await sitAll(party)).flat()) expect(player.state.status).toBe("playing");
  expect((await server.api.table(stranger.code)).status).toBe("lobby");
});

test("an uploaded pack is stored once for the party and its tables, and outlasts a restart", async () => {
  const party = await gather(4, { game: "match-mastery", tableSize: 2, options: { study: true } });
  const pairs = Array.from({ length: 40 }, (_, n) => ({ name: `uploaded ${n}`, meaning: `meaning ${n}` }));
  await server.api.uploadPartyPack(party.code, party.token, { title: "Mine", pairs });
  await server.restart();
  expect((await server.api.studyPartyPack(party.code, party.token)).pairs).toEqual(pairs);
  await party.send({ type: "startRound" });
  for (const [player] of await sitAll(party)) expect(player.state.pack.title).toBe("Mine");
  const holding = (table: string) =>
    query(server.dataDir, `SELECT 1 FROM ${table} WHERE instr(data, 'uploaded 39')`);
  expect([holding("packs").length, holding("entries").length]).toEqual([1, 0]);
});
