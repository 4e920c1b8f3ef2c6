import { moveFor } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { pino } from "pino";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readSettings } from "../src/index.ts";
import { newSeed } from "../src/secrets.ts";
import type { Store } from "../src/store/store.ts";
import { receive } from "../src/table/intents/receive.ts";
import { join } from "../src/table/intents/requests.ts";
import { firstEntry } from "../src/table/lobby/admission.ts";
import { encodeEntry } from "../src/table/log/entry.ts";
import { Table } from "../src/table/table.ts";
import { SnapshotBuilder } from "../src/table/views/snapshot.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** A table with no sockets, on a fake clock and with the shipped settings. Seat 0 is the host and plays first. */
async function tableOf(people: number, bots = 0, game = "match-collect") {
  const entry = firstEntry(
    game,
    game === "match-collect" ? { youngest: 0 } : {},
    { name: "North", tokenHash: "0" },
    newSeed(),
  );
  const log = { code: "TESTED", clock: 0, rows: [{ seq: 1, data: encodeEntry(entry) }] };
  const store = {
    append: async (row) => void log.rows.push(row),
    load: async (_, after = 0, limit = 0) => ({ ...log, rows: log.rows.slice(after, after + limit) }),
    saveCheckpoint: async () => {},
    loadCheckpoint: async () => undefined,
    touch: async (_, clock) => void Object.assign(log, { clock }),
  } as Store;
  const services = {
    settings: readSettings({}),
    store,
    log: pino({ level: "silent" }),
    newSeed,
    operator: {},
  };
  let table = await Table.revive(log.code, services);
  for (let seat = 1; seat < people; seat++) {
    await join(table, { tokenHash: `${seat}`, newcomer: { name: "Guest", spectate: false } });
  }
  const members = table.state.lobby.members.map(({ id }) => id);
  let count = 0;
  const send = (person: number, intent: object) =>
    accepted(receive(table, members[person], { id: `${count++}`, ...intent }));
  const state = () => new SnapshotBuilder().build(table);
  const arriveAll = () => {
    for (const member of members) table.arrive(member);
  };
  arriveAll();
  for (let bot = 0; bot < bots; bot++) await send(0, { type: "addBot" });
  return {
    members,
    send,
    state,
    phase: () => state()["match-collect"].phase,
    arrive: (person: number) => table.arrive(members[person]),
    depart: (person: number) => table.depart(members[person]),
    async playToSummary() {
      while (state()["match-collect"].phase !== "summary") {
        const [seat] = state().awaiting;
        if (state().seats[seat].bot) await vi.advanceTimersToNextTimerAsync();
        else await send(seat, moveFor(state(), seat));
      }
    },
    /** As after SIGKILL: nothing is saved on the way out. */
    async crashFor(seconds: number) {
      await table.close();
      await pass(seconds);
      table = await Table.revive(log.code, services);
      arriveAll();
    },
  };
}

test("a table that waits for a person runs no timer, and has no turn clock unless the host sets one", async () => {
  const table = await tableOf(2);
  await table.send(0, { type: "start" });
  expect(vi.getTimerCount()).toBe(0);
  expect(table.state().deadline).toBeUndefined();
});

test("when the turn clock runs out the turn is ended for the player", async () => {
  const table = await tableOf(2);
  await table.send(0, { type: "setSettings", settings: { turnSeconds: 20 } });
  await table.send(0, { type: "start" });
  await pass(10);
  await table.send(0, { type: "draw", from: "deck" });
  await pass(9.9);
  expect(table.state()).toMatchObject({ awaiting: [0], deadline: 20_000 });
  await pass(0.2);
  expect(table.state().awaiting).toEqual([1]);
});

test("a clock that is set in mid-turn gives that turn its full time", async () => {
  const table = await tableOf(2);
  await table.send(0, { type: "start" });
  await pass(100);
  await table.send(0, { type: "setSettings", settings: { turnSeconds: 20 } });
  await pass(19.9);
  expect(table.state()).toMatchObject({ awaiting: [0], deadline: 120_000 });
});

test("an outage during a timed turn costs nobody time", async () => {
  const table = await tableOf(2);
  await table.send(0, { type: "setSettings", settings: { turnSeconds: 20 } });
  await table.send(0, { type: "start" });
  const before = table.state();
  await table.crashFor(3600);
  await pass(19.9);
  expect(table.state()).toEqual(before);
});

test("a bot stands in after 30 s, and the player takes over again on return", async () => {
  const table = await tableOf(2);
  const seq = await table.send(0, { type: "start" });
  table.depart(0);
  await pass(29.9);
  expect(table.state()).toMatchObject({ seq, seats: [{ connected: false, standIn: false }, {}] });
  await pass(0.2);
  expect(table.state().seats[0].standIn).toBe(true);
  expect(table.state().seq).toBeGreaterThan(seq);
  table.arrive(0);
  const returned = table.state();
  await pass(600);
  expect(table.state()).toEqual(returned);
  expect(returned).toMatchObject({ awaiting: [0], seats: [{ connected: true, standIn: false }, {}] });
});

test("no bot stands in when the host has turned that off", async () => {
  const table = await tableOf(2);
  await table.send(0, { type: "setSettings", settings: { standIns: false } });
  await table.send(0, { type: "start" });
  table.depart(0);
  await pass(600);
  expect(table.phase()).toBe("draw");
  expect(table.state().awaiting).toEqual([0]);
});

test("with nobody connected the table pauses: no timer, no bot, no clock", async () => {
  const table = await tableOf(1, 2);
  await table.send(0, { type: "setOptions", options: { youngest: 1 } });
  const seq = await table.send(0, { type: "start" });
  table.depart(0);
  expect(vi.getTimerCount()).toBe(0);
  await pass(3600);
  table.arrive(0);
  await pass(0.2);
  expect(table.state().seq).toBe(seq);
  await pass(5);
  expect(table.state().seq).toBeGreaterThan(seq);
});

test("a host who switches app keeps the table, and hosting passes on after 90 s", async () => {
  const table = await tableOf(2);
  table.depart(0);
  await pass(89);
  expect(table.state().host).toBe(table.members[0]);
  await pass(2);
  expect(table.state().host).toBe(table.members[1]);
});

test("hosting passes on at once when the host leaves for good", async () => {
  const table = await tableOf(3);
  table.depart(1);
  await table.send(0, { type: "leave" });
  await pass(0.01);
  expect(table.state().host).toBe(table.members[2]);
});

test("a seat goes to another person only after its player has been away for 30 s", async () => {
  const table = await tableOf(3);
  await table.send(2, { type: "stand" });
  await table.send(0, { type: "start" });
  table.depart(1);
  const handOver = () => table.send(0, { type: "giveSeatToPerson", seat: 1, member: table.members[2] });
  await pass(29);
  await expect(handOver()).rejects.toThrow(/seat-in-use/);
  await pass(1);
  await handOver();
  expect(table.state().seats[1].member).toBe(table.members[2]);
});

test("a spectator becomes host only where no person has a seat", async () => {
  const table = await tableOf(3, 1);
  await table.send(2, { type: "stand" });
  table.depart(1);
  await table.send(0, { type: "leave" });
  await pass(600);
  expect(table.state().host).not.toBe(table.members[2]);
  await table.send(1, { type: "leave" });
  await pass(0.01);
  expect(table.state().host).toBe(table.members[2]);
});

test("a summary waits for the people: until all are ready, or 30 s after the first", async () => {
  const table = await tableOf(2, 1);
  await table.send(0, { type: "start" });
  await table.playToSummary();
  await pass(600);
  await table.send(1, { type: "ready" });
  await pass(29.9);
  expect(table.phase()).toBe("summary");
  await pass(0.2);
  expect(table.phase()).toBe("draw");

  await table.playToSummary();
  await table.send(0, { type: "ready" });
  await table.send(1, { type: "ready" });
  await pass(0.01);
  expect(table.phase()).toBe("draw");
});

test("with only bots seated a summary lasts 5 s", async () => {
  const table = await tableOf(1, 2);
  await table.send(0, { type: "stand" });
  await table.send(0, { type: "start" });
  await table.playToSummary();
  await pass(4.9);
  expect(table.phase()).toBe("summary");
  await pass(0.2);
  expect(table.phase()).toBe("draw");
});

test("a pause stops the turn clock, the bots and the wait for a stand-in, and runs no timer", async () => {
  const table = await tableOf(2, 1);
  await table.send(0, { type: "setSettings", settings: { turnSeconds: 20 } });
  await table.send(0, { type: "start" });
  await pass(15);
  table.depart(1);
  const seq = await table.send(0, { type: "pause" });
  expect(vi.getTimerCount()).toBe(0);
  await pass(3600);
  await table.send(0, { type: "resume" });
  await pass(4.9);
  expect(table.state()).toMatchObject({ seq: seq + 1, awaiting: [0], seats: [{}, { standIn: false }, {}] });
  await pass(0.2);
  expect(table.state().awaiting).toEqual([1]);
});

test("a timed look at cards lasts as long as ever, however often it is paused", async () => {
  const table = await tableOf(1, 0, "memory");
  for (const type of ["start", "ready"]) await table.send(0, { type });
  let shown = 0;
  while (table.state().memory.slots[0] !== "?") {
    await pass(0.5);
    shown += 0.5;
    await table.send(0, { type: "pause" });
    expect(table.state().memory.slots[0]).toBe("?");
    await pass(60);
    await table.send(0, { type: "resume" });
  }
  expect(shown).toBe(4);
});

test("hosting passes on during a pause, so that someone can resume", async () => {
  const table = await tableOf(2);
  for (const type of ["start", "pause"]) await table.send(0, { type });
  table.depart(0);
  await pass(89);
  expect(table.state().host).toBe(table.members[0]);
  await pass(2);
  await table.send(1, { type: "resume" });
});

test("a host who asked to stay host does", async () => {
  const table = await tableOf(2);
  await table.send(0, { type: "setSettings", settings: { keepHost: true } });
  table.depart(0);
  await pass(86_400);
  expect(table.state().host).toBe(table.members[0]);
});

test("a match left to its clock pauses after three rounds, counted afresh from a move or a resume", async () => {
  const table = await tableOf(2);
  await table.send(0, { type: "setSettings", settings: { turnSeconds: 10 } });
  await table.send(0, { type: "start" });
  await pass(45);
  await table.send(0, { type: "draw", from: "deck" });
  for (const left of [55, 60]) {
    await pass(left - 0.5);
    expect(table.state().paused).toBe(false);
    await pass(1);
    expect(table.state()).toMatchObject({ paused: true, pause: { by: undefined } });
    await table.crashFor(100);
    await table.send(0, { type: "resume" });
  }
});

test.each([
  ["memory", 1, 0],
  ["memory", 2, 0],
  ["match-mastery", 1, 1],
  ["match-collect", 1, 1],
])("idle %s with %i people and %i bots stops by itself", async (game, people, bots) => {
  const table = await tableOf(people, bots, game);
  await table.send(0, { type: "setSettings", settings: { turnSeconds: 10 } });
  await table.send(0, { type: "start" });
  if (game === "memory") await table.send(0, { type: "ready" });
  await pass(86_400);
  expect(table.state().seq).toBeLessThan(60);
  expect(vi.getTimerCount()).toBe(0);
});
