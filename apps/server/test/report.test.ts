import { verifyRecord } from "@matchtable/rules/replay";
import { gatheredParty, sitAt } from "@matchtable/testing/party";
import { awaitedPlayer, reach } from "@matchtable/testing/play";
import { numbered } from "@matchtable/testing/positions/match-mastery";
import { raceAsPupil } from "@matchtable/testing/pupils";
import { eventually } from "@matchtable/testing/suite";
import { accepted, codeOf, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, expect, test } from "vitest";

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ seed: () => "34".repeat(32) });
});
afterAll(() => server.close());

const get = (path: string, token?: string) =>
  fetch(`${server.url}api/${path}`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);

test.concurrent("a class of 28 races in a party, and the report names exactly their gaps", async () => {
  const { api } = server;
  const pairs = numbered(20);
  const everyNth = { "name 3": [2, 0], "name 11": [4, 1], "name 16": [7, 0] };
  const gapsOf = (pupil) =>
    Object.keys(everyNth).filter((name) => pupil % everyNth[name][0] === everyNth[name][1]);
  const party = await gatheredParty(api, 28, { game: "match-race", rounds: 2, tableSize: 6 });
  const source = { code: party.code, token: party.token, party: true };
  await api.uploadPartyPack(party.code, party.token, { title: "Unit 4", pairs });
  await party.send({ type: "startRound" });
  expect(await api.report(source)).toEqual({ rounds: 0, pairs: [], people: [] });
  const sit = async ({ token }) => sitAt(api, (await party.look(token)).seat);
  const clients = await Promise.all(party.guests.map(sit));
  const mistakes = await Promise.all(
    clients.map((client, pupil) => raceAsPupil(client, pairs, gapsOf(pupil))),
  );
  for (const client of clients) client.close();
  await eventually(async () => (await party.look()).status === "between");

  const report = await api.report(source);
  expect(report.pairs.map(({ name, wrong }) => wrong && [name, wrong]).filter(Boolean)).toEqual([
    ["name 3", 14],
    ["name 11", 7],
    ["name 16", 4],
  ]);
  expect(report.pairs[0]).toMatchObject({ meaning: "meaning 3", missedBy: 14, people: 28 });
  expect(report.pairs.map(({ right }) => right)).toEqual(pairs.map(() => 28));
  const confusions = mistakes.flat().filter(({ name }) => name === "name 16");
  expect(
    report.pairs[2].confusedWith.flatMap(({ meaning, count }) => Array(count).fill(meaning)).sort(),
  ).toEqual(confusions.map(({ meaning }) => meaning).sort());
  expect(report.people).toHaveLength(28);
  for (const [pupil, { id }] of party.guests.entries()) {
    const { missed, ...person } = report.people.find((other) => other.id === id);
    expect(person).toMatchObject({ name: `Guest ${pupil}`, right: 20, wrong: gapsOf(pupil).length });
    expect(missed.map((index) => report.pairs[index].name)).toEqual(gapsOf(pupil));
  }
  // Everyone is a rival: those with no gap share the lead, whatever their tables.
  const { standings } = await party.look();
  expect(new Set(standings.map(({ points }) => points)).size).toBe(3);
  const [round] = await api.partyRounds(party.code, party.token);
  expect(verifyRecord(await api.replay(round.tables[0].replay))).toBeUndefined();

  for (const path of ["report", "report?format=csv", "report/practice"]) {
    expect((await get(`parties/${party.code}/${path}`, party.guests[0].token)).status).toBe(403);
    expect((await get(`parties/${party.code}/${path}`)).status).toBe(401);
  }

  const { pack } = await api.practice(source);
  expect(pack.pairs.slice(0, 3).map(({ name }) => name)).toEqual(Object.keys(everyNth));
  expect(new Set(pack.pairs.map(({ name }) => name)).size).toBe(10);
  await api.uploadPartyPack(party.code, party.token, pack);
  await party.send({ type: "removePerson", person: party.guests[0].id });
  await party.send({ type: "setFormat", format: { sameDeals: true } });
  await party.send({ type: "startRound" });
  await eventually(async () => (await party.look()).progress[0]?.seats.every(({ done }) => done === 0));
  const { you, tables } = await party.look(party.token);
  expect(await codeOf(api.report({ code: tables[0].code, token: you.hostToken }))).toBe("withheld");
  await party.send({ type: "endRound" });
  await eventually(async () => (await party.look()).status === "finished");
  const [all, latest] = [await api.report(source), await api.report(source, "latest")];
  expect([all.rounds, all.people.length, all.pairs[0].wrong]).toEqual([2, 27, 13]);
  expect([latest.rounds, latest.people.length, latest.pairs]).toEqual([1, 27, []]);
  expect(await codeOf(api.practice(source, "latest"))).toBe("nothing-missed");
});

test.concurrent("a table's report counts people's tries and passed matches, and no bot's", async () => {
  const pairs = numbered(10);
  const host = await server.create(
    { game: "match-mastery", name: "Host" },
    { bitsFor: () => "00".repeat(32) },
  );
  const guest = await server.join(host.code, { name: "Guest" }, { bitsFor: () => "00".repeat(32) });
  await accepted(host.send({ type: "addBot", level: "easy" }));
  await server.api.uploadPack(host.code, host.token, { title: "Ten", pairs });
  await accepted(host.send({ type: "start" }));
  const tried = [];
  const passed = new Set();
  for (let player = await awaitedPlayer([host, guest]); player?.view.board.phase === "play"; ) {
    const { board, secret } = player.view;
    const open = pairs.filter(
      ({ name, meaning }) =>
        (secret.names.includes(name) && board.middle.meaning.includes(meaning)) ||
        (secret.meanings.includes(meaning) && board.middle.name.includes(name)),
    );
    const [name, meaning] = [secret.names[0], board.middle.meaning[0]];
    const card = name ? { side: "name", text: name } : { side: "meaning", text: secret.meanings[0] };
    let move: object = { type: "lay", ...card };
    if (board.matches > 0 || !card.text) move = { type: "endTurn" };
    else if (player === guest && name && meaning) {
      move = { type: "match", side: "name", name, meaning };
      tried.push({
        name,
        right: +(name.at(-1) === meaning.at(-1)),
        wrong: +(name.at(-1) !== meaning.at(-1)),
      });
    } else for (const pair of open) passed.add(`${player.seat} ${pair.name}`);
    await reach([host, guest], await accepted(player.play(move)));
    player = await awaitedPlayer([host, guest]);
  }
  await host.send({ type: "endMatch" });
  await accepted(host.send({ type: "rename", member: guest.member, name: "Renamed" }));

  const report = await server.api.report(host);
  expect(sum(tried, "wrong")).toBeGreaterThan(0);
  expect(passed.size).toBeGreaterThan(0);
  expect(report.people).toMatchObject([
    { name: "Renamed", right: sum(tried, "right"), wrong: sum(tried, "wrong") },
    { name: "Host", right: 0, wrong: 0 },
  ]);
  for (const pair of report.pairs) {
    const own = tried.filter(({ name }) => name === pair.name);
    expect(pair).toMatchObject({
      meaning: pair.name.replace("name", "meaning"),
      right: sum(own, "right"),
      wrong: sum(own, "wrong"),
      passed: [0, 1].filter((seat) => passed.has(`${seat} ${pair.name}`)).length,
    });
  }
  expect(sum(report.pairs, "passed")).toBe(passed.size);
  expect((await get(`tables/${host.code}/report`, guest.token)).status).toBe(403);
  expect((await get(`tables/${host.code}/report`)).status).toBe(401);
  expect((await get(`tables/${host.code}/report?format=xls`, host.token)).status).toBe(400);

  await accepted(host.send({ type: "rematch" }));
  await accepted(host.send({ type: "setGame", game: "memory" }));
  await accepted(host.send({ type: "start" }));
  await accepted(host.send({ type: "endMatch" }));
  expect(await server.api.report(host, "latest")).toEqual(report);
});

test.concurrent("text stays text in the CSV, and practice deals every pair of its pack", async () => {
  const pairs = numbered(12).map(({ name, meaning }) => ({
    name: `=${name}, "a"`,
    meaning: `@${meaning}\né`,
  }));
  const host = await server.create({ game: "match-race", name: "+1", options: { pairs: 4 } });
  await server.api.uploadPack(host.code, host.token, { title: "Formulas", pairs });
  await accepted(host.send({ type: "start" }));
  await accepted(host.play({ type: "ready" }));
  await host.until(() => host.view.secret.names.length > 0);
  const { name, meaning } = pairs.find((pair) => pair.name === host.view.secret.names[0]);
  const chosen = host.view.secret.meanings.find((other) => other !== meaning);
  await accepted(host.play({ type: "pair", name, meaning: chosen }));
  await accepted(host.send({ type: "endMatch" }));

  const response = await get(`tables/${host.code}/report?format=csv`, host.token);
  expect(response.headers.get("content-type")).toBe("text/csv; charset=utf-8");
  const quoted = `"'${name.replaceAll('"', '""')}"`;
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
    `\ufeffname,meaning,right,wrong,passed,people,missedBy,confusedWith\r\n${quoted},"'${meaning}",0,1,0,1,1,"'${chosen} (1)"\r\n`,
  );
  expect(await (await server.api.reportCsv(host, "people")).text()).toBe(
    `name,right,wrong,passed,missed\r\n"'+1",0,1,0,${quoted}\r\n`,
  );
  const { game, options, pack } = await server.api.practice(host);
  expect([game, options.pairs, pack.pairs.length, pack.pairs[0]]).toEqual([
    "match-race",
    10,
    10,
    { name, meaning },
  ]);
});
