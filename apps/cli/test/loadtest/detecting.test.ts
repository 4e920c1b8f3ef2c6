import { PACKED_EVENTS } from "@matchtable/protocol";
import { serve } from "@matchtable/testing/suite";
import { expect, test } from "vitest";
import { loadtest } from "./command.ts";
import { relayTo, replaced, tamperingRelay } from "./relay.ts";

const ONE_TABLE = "--tables 1 --players 2 --json";

/** Two bytes of frame, Colyseus's code for a message, and its type. A deal starts with the events' shapes. */
const startsWithMove = (bytes: Buffer) => bytes[2] === 13 && bytes[3] === PACKED_EVENTS;

test("a board that reaches one spectator altered is a desync", async () => {
  const server = await serve();
  const url = await tamperingRelay(server.url, 3, (bytes) => replaced(bytes, "draw", "drew"));
  const { status, report, stderr } = await loadtest(
    `${url} ${ONE_TABLE} --spectators 1 --rate 20 --duration 0.3`,
  ).ended;
  expect(report.desyncs).toBeGreaterThan(0);
  expect(report).toMatchObject({ ok: false, errors: 0 });
  expect(stderr).toMatch(/Failed: \d+ desyncs?\.\n$/);
  expect(status).toBe(1);
});

test("refused tables, refused moves and lost connections are errors, by code", async () => {
  const server = await serve({ env: { MAX_TABLES_PER_ADDRESS: "1", MAX_INTENTS_PER_MATCH: "2" } });
  const url = await tamperingRelay(server.url, 2, (bytes, { near }) => {
    // A socket's first events are the deal.
    if (bytes.includes("eventShapes")) near.destroy();
    return bytes;
  });
  const run = loadtest(`${url} --tables 2 --players 2 --rate 100 --duration 100 --json`);
  await run.progress(/ ([3-9]|\d\d+) errors/);
  run.child.kill("SIGINT");
  const { status, report } = await run.ended;
  const refusedMoves = report.errors - 2;
  expect(report.errorsByCode).toEqual({
    "too-many-tables": 1,
    "connection-lost": 1,
    "too-many-intents": refusedMoves,
  });
  expect(report.tables).toBe(1);
  expect(status).toBe(1);
});

test("a server that freezes for good in Memory's preview fails the command", async () => {
  const relay = await relayTo((await serve()).url, (bytes) => {
    if (bytes.includes("preview")) setImmediate(relay.freeze);
    return bytes;
  });
  const flags = "--game memory --rate 50 --duration 1 --max-p99 100 --max-stall 1500";
  const { status, report } = await loadtest(`${relay.url} ${ONE_TABLE} ${flags}`).ended;
  expect(report).toMatchObject({ ok: false, errorsByCode: { "no-answer": expect.any(Number) } });
  expect(status).toBe(1);
});

test("one stall makes every move behind it late, and misses --max-p99", async () => {
  const server = await serve();
  let stalled = false;
  const url = await tamperingRelay(server.url, 1, (bytes, { near }) => {
    if (stalled || !startsWithMove(bytes)) return bytes;
    stalled = true;
    near.cork();
    setTimeout(() => near.uncork(), 1500);
    return bytes;
  });
  const { status, report } = await loadtest(`${url} ${ONE_TABLE} --rate 20 --duration 2 --max-p99 1000`)
    .ended;
  // Timed from sending, one move would be slow and the median would not notice.
  expect(report.latencyMs.p50).toBeGreaterThan(300);
  expect(report.latencyMs.max).toBeGreaterThan(1400);
  expect(report).toMatchObject({
    errors: 0,
    failures: [expect.stringContaining("over the 1000 ms allowed")],
  });
  expect(status).toBe(1);
});
