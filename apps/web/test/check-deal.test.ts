import { randomHex, type TableClient } from "@matchtable/client";
import { GAME_IDS } from "@matchtable/rules";
import { gatheredParty, sitAt } from "@matchtable/testing/party";
import { playOn, reach } from "@matchtable/testing/play";
import { eventually, query, serve } from "@matchtable/testing/suite";
import { accepted, type TestServer } from "@matchtable/testing/test-server";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { checkDeal } from "../src/features/deal-check/check-deal.ts";
import { loadCatalogue } from "../src/i18n/catalogues.ts";
import { CommitmentTracker, noteCommitment, seenCommitments } from "../src/session/seen-commitments.ts";

const drawn = new Map<string, string>();
const GAME = { game: "match-mastery", options: { pairs: 10 } } as const;

beforeAll(() => Promise.all(["shell", "table"].map(loadCatalogue)));

beforeEach(() => {
  seenCommitments.value = [];
  drawn.clear();
});

/** One page of the browser under test, joined as the app joins. Its storage is shared with the test's other pages. */
async function page(connect: (options: object) => Promise<TableClient>) {
  const tracker = new CommitmentTracker();
  const client = await connect({
    bitsFor: (commitment) => drawn.get(commitment) ?? drawn.set(commitment, randomHex(32)).get(commitment),
    onContributed: (bits, seq) => tracker.accepted(bits, seq),
  });
  const see = () => client.link === "open" && tracker.see(client.state, client.seat);
  see();
  client.subscribe(see);
  await eventually(() => !client.pending);
  return client;
}

async function table(server: TestServer) {
  const host = await server.create(GAME);
  await accepted(host.send({ type: "addBot" }));
  const guest = await page((options) => server.join(host.code, { name: "Guest" }, options));
  const reload = () => page((options) => server.join(host.code, { token: guest.token }, options));
  return { host, guest, reload };
}

async function playMatch(host: TableClient, ...others: TableClient[]) {
  await reach([host, ...others], await accepted(host.send({ type: "start" })));
  await playOn([host, ...others]);
}

async function verdictOf({ api, state: end }: TableClient, tamper = (_record) => {}) {
  const record = await api.replay(end.replay);
  tamper(record);
  const verdict = checkDeal(record, {
    end,
    seenCommitments: seenCommitments.value,
    drawn: drawn.get(end.commitment),
  });
  return verdict.reason ?? verdict.kind;
}

test("an honest server is believed through rematches, also those that the browser missed", async () => {
  const server = await serve();
  const { host, guest, reload } = await table(server);
  await playMatch(host, guest);
  expect(await verdictOf(guest)).toBe("fair");
  const first = guest.state;

  await reach([guest], await accepted(host.send({ type: "rematch" })));
  await guest.until(() => guest.state.seats[guest.seat].contributed);
  expect(await verdictOf({ api: server.api, state: first })).toBe("fair");
  guest.close();
  const elsewhere = await server.join(host.code, { token: guest.token });
  await playMatch(host, elsewhere);
  await reach([elsewhere], await accepted(host.send({ type: "rematch" })));
  await playMatch(host, elsewhere);
  expect(await verdictOf(await reload())).toBe("consistent");
});

test("bits that were withdrawn, or replaced from another device, accuse nobody", async () => {
  const server = await serve();
  const { host, guest } = await table(server);
  await accepted(guest.send({ type: "stand" }));
  await playMatch(host, guest);
  expect(await verdictOf(guest)).toBe("consistent");

  const next = await table(server);
  next.guest.close();
  const elsewhere = await server.join(next.host.code, { token: next.guest.token });
  await accepted(elsewhere.send({ type: "stand" }));
  await accepted(elsewhere.send({ type: "sit" }));
  await elsewhere.until(() => elsewhere.state.seats[elsewhere.seat].contributed);
  const back = await next.reload();
  await playMatch(next.host, back);
  expect(await verdictOf(back)).toBe("consistent");
});

test("a seat that is handed over was fair to the person who shuffled for it, not to its heir", async () => {
  const server = await serve({ env: { STAND_IN_SECONDS: "0" } });
  const { host, guest, reload } = await table(server);
  await accepted(host.send({ type: "setSettings", settings: { standIns: false } }));
  const heir = await server.join(host.code, { spectate: true });
  await reach([guest], await accepted(host.send({ type: "start" })));
  guest.close();
  await host.until(() => !host.state.seats[2].connected);
  await reach([heir], await accepted(host.send({ type: "giveSeatToPerson", seat: 2, member: heir.member })));
  await playOn([host, heir]);
  expect(await verdictOf(await reload())).toBe("fair");
  seenCommitments.value = [];
  drawn.clear();
  expect(await verdictOf(heir)).toBe("consistent");
});

test("a server that swaps its seed while the page is closed is caught", async () => {
  const seed = "11".repeat(32);
  const server = await serve({ seed: () => seed });
  const { host, guest, reload } = await table(server);
  guest.close();
  await server.restart(() =>
    query(server.dataDir, "UPDATE entries SET data = replace(data, ?, ?)", seed, "22".repeat(32)),
  );
  await playMatch(host, await server.join(host.code, { token: guest.token }));
  expect(await verdictOf(await reload())).toMatch(/changed to another/);
});

test("a server that deals twice from one seed is caught", async () => {
  const server = await serve({ seed: () => "11".repeat(32) });
  const { host, guest } = await table(server);
  await playMatch(host, guest);
  await accepted(host.send({ type: "rematch" }));
  await playMatch(host, guest);
  expect(await verdictOf(guest)).toMatch(/already offered/);
});

test("a server that accepts the bits and deals without them is caught", async () => {
  const server = await serve();
  const { host, guest } = await table(server);
  const bits = drawn.get(guest.state.commitment);
  await server.restart(() =>
    query(server.dataDir, "UPDATE entries SET data = replace(data, ?, ?)", bits, "33".repeat(32)),
  );
  await reach([guest], host.state.seq);
  await playMatch(host, guest);
  expect(await verdictOf(guest)).toMatch(/left it out/);
});

test("a record that is damaged, or is not the match that was seen, fails; newer rules do not", async () => {
  const server = await serve();
  const { host, guest } = await table(server);
  await playMatch(host, guest);
  expect(await verdictOf(guest, (record) => delete record.actions)).toMatch(/damaged/);
  expect(await verdictOf(guest, (record) => record.revision++)).toBe("outdated");
  const state = structuredClone(guest.state);
  state[GAME.game].matches++;
  expect(await verdictOf({ api: server.api, state })).toMatch(/table that you saw/);
});

test("practice repeats a shuffle without accusing anyone, and a real match cannot be passed off as practice", async () => {
  const server = await serve();
  const { host, guest } = await table(server);
  await accepted(host.send({ type: "start" }));
  await reach([guest], await accepted(host.send({ type: "endMatch" })));
  const from = { replay: guest.state.replay, at: 0, seat: 0 };
  const practice = await page((options) => server.create({ ...GAME, from }, options));
  await reach([practice], await accepted(practice.send({ type: "endMatch" })));
  expect([await verdictOf(practice), await verdictOf(guest)]).toEqual(["practice", "fair"]);
  const relabel = (record) => Object.assign(record, { practice: { at: 0, seat: 0, people: [0, 2] } });
  expect(await verdictOf(guest, relabel)).toMatch(/whether this match was practice/);
});

test.each(GAME_IDS)("%s is believed when it is resigned, or ended in a pause", async (game) => {
  const server = await serve();
  const host = await server.create({ game });
  const guest = await page((options) => server.join(host.code, { name: "Guest" }, options));
  for (const [last, type, reason] of [
    [host, "endMatch", "ended"],
    [guest, "resign", "resigned"],
  ]) {
    await guest.until(() => guest.state.seats.every(({ contributed }) => contributed));
    await reach([guest], await accepted(host.send({ type: "start" })));
    await playOn([host, guest], (moves) => moves === 1);
    for (const type of ["pause", "resume", "pause"]) await accepted(host.send({ type }));
    await reach([guest], await accepted(last.send({ type })));
    expect([guest.state.result.reason, await verdictOf(guest)]).toEqual([reason, "fair"]);
    expect(await verdictOf(guest, (record) => delete record.result.reason)).toMatch(/result/);
    await reach([guest], await accepted(host.send({ type: "rematch" })));
  }
});

test.each([
  ["keeps its promise of the same deals is believed", true, undefined, "same"],
  ["deals from another seed than it promised is caught", true, "ab".repeat(32), /changed to another/],
  ["promises the same deals and gives a table its own is caught", false, undefined, /did not get the deals/],
])("a party that %s", async (_title, sameDeals, promise, verdict) => {
  const { api } = await serve();
  const party = await gatheredParty(api, 4, { tableSize: 2, sameDeals });
  await party.send({ type: "startRound" });
  const guest = await sitAt(api, (await party.look(party.guests[0].token)).seat);
  const { code, turn, commitment } = guest.state;
  noteCommitment({ code, turn, commitment: promise ?? commitment, promised: true });
  await party.send({ type: "endRound" });
  await guest.until(() => guest.state.replay !== undefined);
  guest.close();
  expect(await verdictOf(guest)).toMatch(verdict);
});
