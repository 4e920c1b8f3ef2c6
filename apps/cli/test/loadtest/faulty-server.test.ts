import { setTimeout as sleep } from "node:timers/promises";
import { PartyClient, TableClient } from "@matchtable/client";
import { GAME_IDS } from "@matchtable/rules";
import { eventually } from "@matchtable/testing/suite";
import { startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { botMaker } from "../../src/loadtest/worker/bot-maker.ts";
import { fingerprint } from "../../src/loadtest/worker/fingerprint.ts";
import { PartyPool } from "../../src/loadtest/worker/party-pool.ts";
import { TablePool } from "../../src/loadtest/worker/table-pool.ts";
import { relayTo, replaced } from "./relay.ts";

const PLAN = { level: "normal", tables: 1, players: 2, spectators: 0, ramp: 0, rounds: 1, duration: 100 };
const [IMPATIENT, PATIENT] = [{ maxStall: 400 }, { maxStall: 60_000 }];

let server: TestServer;
const connects = [TableClient, PartyClient].map((Client) => vi.spyOn(Client, "connect"));
beforeAll(async () => {
  server = await startTestServer({ env: { MAX_REQUESTS_PER_SECOND: "100000" } });
});
afterAll(async () => {
  for (const { value } of connects.flatMap(({ mock }) => mock.settledResults)) value?.close?.();
  await server.close();
});

/** What a worker does, through a relay. `meanwhile` is called once play has begun, and the run ends with it. */
async function run({ onTestFinished }, flags, meanwhile, tamper?) {
  const relay = await relayTo(server.url, tamper, onTestFinished);
  const plan = { ...PLAN, ...flags, url: relay.url };
  const pool = new (plan.party ? PartyPool : TablePool)(plan, await botMaker(plan));
  // Seating is patient, so that only the fault under test can fail the run.
  pool.meter.maxStall = PATIENT.maxStall;
  await pool.seat();
  void pool.start();
  await eventually(() => pool.meter.tables > 0 && (plan.rate === 0 || pool.meter.tally.moves > 1));
  expect(pool.meter.tally.errors).toEqual({});
  pool.meter.maxStall = plan.maxStall;
  void pool.pinger.run();
  await meanwhile(relay, pool);
  await pool.stop(false);
  await pool.audit();
  return pool.meter.take();
}

const LOADS = GAME_IDS.flatMap((game) => [
  { game, rate: 20, party: undefined },
  { game, rate: 0, party: undefined },
  { game, rate: 20, party: 2 },
]);

/** A word of each game's first board, and another of its length. */
const MISPRINTS = {
  "match-collect": ["draw", "drew"],
  memory: ["colour", "colors"],
  "match-mastery": ["squared", "squired"],
  "match-race": ["ready", "reedy"],
};

describe.concurrent.for(LOADS)("$game at a rate of $rate, with a party of $party", (load) => {
  test("passes a sound server, whose every view agrees with the rules", async (context) => {
    const tally = await run(context, { ...load, ...PATIENT }, () => {});
    expect(tally).toMatchObject({ errors: {}, desyncs: 0 });
    expect(tally.errors).toEqual({});
    expect(tally.audited).toBeGreaterThanOrEqual(tally.moves + 4);
  });

  test("fails one that freezes in the last instant", async (context) => {
    const { errors } = await run(context, { ...load, ...IMPATIENT }, (relay) => relay.freeze());
    expect(Object.keys(errors).join()).toMatch(/no-answer|never-finished/);
  });

  test("fails one that stalls and recovers", async (context) => {
    const tally = await run(context, { ...load, ...IMPATIENT }, async (relay, { pinger }) => {
      relay.freeze();
      await eventually(() => performance.now() - pinger.pendingSince > IMPATIENT.maxStall);
      relay.thaw();
    });
    expect(tally.errors.stalled).toBeGreaterThan(0);
    expect(Math.max(...tally.pings)).toBeGreaterThan(IMPATIENT.maxStall);
  });

  test("fails one that dies", async (context) => {
    const { errors } = await run(context, { ...load, ...IMPATIENT }, (relay) => relay.die());
    expect(errors["connection-lost"]).toBeGreaterThan(0);
  });
});

const IDLE = LOADS.filter(({ rate }) => rate > 0).map((load) => ({ ...load, rate: 0 }));

describe.concurrent.for(IDLE)("$game, with a party of $party", (load) => {
  test("fails a server that sends everyone the same wrong board", async (context) => {
    const [word, misprint] = MISPRINTS[load.game];
    // The message that names the state's fields is left alone.
    const tamper = (bytes, { socket }) =>
      socket && !bytes.includes("MemoryBoard") ? replaced(bytes, word, misprint) : bytes;
    const tally = await run(context, { ...load, ...PATIENT }, () => {}, tamper);
    expect(tally.errors).toEqual({});
    expect(tally.desyncs).toBe(1);
  });
});

test.concurrent("a board that is wrong for one move only is found", async (context) => {
  const misprinted = new Set();
  const tamper = (bytes, { socket }) => {
    if (!socket || misprinted.has(socket) || !bytes.includes("draw")) return bytes;
    misprinted.add(socket);
    return replaced(bytes, "draw", "drew");
  };
  const load = { game: "match-collect", rate: 0, ...PATIENT };
  const tally = await run(
    context,
    load,
    async (_, pool) => {
      const [{ players }] = pool.tables.keys();
      const { client } = players[players[0].client.state.awaiting[0]];
      await client.play({ type: "draw", from: "deck" });
      expect(client.view.board.phase).toBe("ask");
    },
    tamper,
  );
  expect(tally.desyncs).toBe(1);
});

test.concurrent("a game's timer is excused until it is due, and no longer", async (context) => {
  const load = { game: "match-race", rate: 100, ...PATIENT };
  const tally = await run(context, load, async (relay, pool) => {
    const [pacer] = pool.tables.values();
    await eventually(() => pacer.pendingSince > performance.now());
    relay.freeze();
    await sleep(pacer.pendingSince + 300 - performance.now());
    relay.thaw();
    await eventually(() => pool.meter.tally.moves > 2);
  });
  const waited = Math.max(...tally.pings);
  expect(tally.timers[0]).toBeGreaterThan(290);
  expect(tally.timers[0]).toBeLessThan(waited - 1500);
  expect(tally.latencies[2]).toBeLessThan(waited - 1500);
  expect([tally.errors, tally.desyncs]).toEqual([{}, 0]);
});

test("a fingerprint ignores the order of fields, and nothing else", () => {
  expect(fingerprint({ a: 1, b: [2], c: undefined })).toBe(fingerprint({ b: [2], a: 1 }));
  const values = [
    { a: 1, b: 2 },
    { a: 2, b: 1 },
    { a: [1, 2] },
    { a: [2, 1] },
    { a: [0] },
    { a: [] },
    { a: "" },
    { a: 0 },
    {},
    ["ab", "c"],
    ["a", "bc"],
  ];
  expect(new Set(values.map(fingerprint)).size).toBe(values.length);
});
