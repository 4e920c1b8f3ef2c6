import { once } from "node:events";
import { connect } from "node:net";
import { Api, TableClient } from "@matchtable/client";
import { tableIntentSchema } from "@matchtable/protocol";
import { GAME_IDS } from "@matchtable/rules";
import { DECK, PLACES } from "@matchtable/rules/deck";
import { games } from "@matchtable/rules/games";
import { playOn, startedTable } from "@matchtable/testing/play";
import { type ServerProcess, startServerProcess } from "@matchtable/testing/server-process";
import { newFolder, removeFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import * as fc from "fast-check";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { tap } from "./raw-client.ts";

const SEED = 20_261_225;
const RUNS = Number(process.env.FUZZ_RUNS ?? 1);
const DATA_DIR = newFolder();
let server: ServerProcess;
let api: Api;
let bystanders: TableClient[];

beforeAll(async () => {
  const roomy = {
    MAX_INTENTS_PER_SECOND: "100000",
    MAX_REQUESTS_PER_SECOND: "100000",
    MAX_WRONG_GUESSES: "100000",
  };
  server = await startServerProcess({ DATA_DIR, BOT_PACE: "0", MAX_TABLES_PER_ADDRESS: "100000", ...roomy });
  api = new Api(server.url);
  bystanders = await startedTable({
    create: async () => TableClient.connect(api, await api.create({ game: "match-collect", name: "North" })),
    join: async (code, body) => TableClient.connect(api, await api.join(code, body)),
  });
});

afterEach(async () => {
  const { seq } = bystanders[0].state;
  await playOn(bystanders, (moves) => moves === 3);
  expect(bystanders[0].state.seq).toBe(seq + 3);
  expect(server.child.exitCode).toBeNull();
  expect(server.output.filter((line) => !line.startsWith('{"level":30'))).toEqual([]);
});

afterAll(async () => {
  for (const client of bystanders) client.close();
  await server.stop();
  removeFolder(DATA_DIR);
});

const shapes = [tableIntentSchema, ...GAME_IDS.map((id) => games[id].move)].flatMap((union) => union.options);
const junk = fc.anything({
  maxDepth: 2,
  maxKeys: 3,
  withDate: true,
  withBigInt: false,
  withTypedArray: true,
  stringUnit: "binary",
});
const card = fc.constantFrom(...DECK.map(({ id }) => id));
const word = fc.constantFrom(
  ...GAME_IDS,
  ...PLACES,
  "deck",
  "discard",
  "easy",
  "colour",
  "name",
  "meaning",
  "__proto__",
  "pause",
  "end",
  "a key of sixteen or more",
);
const value = fc.oneof(
  fc.integer({ min: -1, max: 20 }),
  fc.boolean(),
  word,
  card,
  fc.array(card, { maxLength: 4 }),
  junk,
);
/** The right type and field names, so that most get past the envelope, with values that may be anything. */
const nearIntent = fc.constantFrom(...shapes).chain(({ shape }) => {
  const fields = Object.fromEntries(Object.keys(shape).map((key) => [key, value]));
  return fc.record({ ...fields, type: fc.constantFrom(...shape.type.values) });
});

test.each(GAME_IDS)("any intent at a table of %s gets a reply and does no harm", async (game) => {
  const intents = fc.array(
    nearIntent.filter(({ type }) => type !== "leave"),
    { minLength: 60, maxLength: 60 },
  );
  const property = fc.asyncProperty(intents, junk, fc.boolean(), async (sent, garbage, started) => {
    const host = await tap(server.url, await api.create({ game, name: "North" }));
    if (started) for (const type of ["addBot", "start"]) await accepted(host.send({ type }));
    for (const reply of await Promise.all([host.room.request("intent", garbage), ...sent.map(host.send)])) {
      expect(reply).toEqual(
        reply.ok ? { ok: true, seq: expect.any(Number) } : { ok: false, error: expect.any(Object) },
      );
    }
    expect(host.state().suspended).toBe(false);
    host.close();
  });
  await fc.assert(property, { seed: SEED, numRuns: 12 * RUNS });
});

test("any bytes on a table's socket do no harm", async () => {
  const intentHeader = [21, 1, 0xa6, ...Buffer.from("intent")];
  const header = fc.oneof(
    fc.constant(intentHeader),
    fc.integer({ min: 9, max: 22 }).map((code) => [code]),
    fc.constant([]),
  );
  const frame = fc.tuple(header, fc.uint8Array({ maxLength: 200, size: "medium" }));
  const { code, token } = await api.create({ game: "memory", name: "North" });
  const property = fc.asyncProperty(fc.array(frame, { minLength: 1 }), async (frames) => {
    const client = await tap(server.url, await api.join(code, { token }));
    for (const [head, tail] of frames) client.socket.send(Buffer.from([...head, ...tail]));
    client.close();
    await client.closed;
  });
  await fc.assert(property, { seed: SEED, numRuns: 100 * RUNS });
});

test("any JSON sent to a route gets a JSON answer that is not the server's fault", async () => {
  const { code, token } = await api.create({ game: "match-mastery", name: "North" });
  const route = fc.constantFrom(
    ["POST", "tables"],
    ["POST", `tables/${code}/join`],
    ["POST", `tables/${code}/seat-requests`],
    ["PUT", `tables/${code}/pack`],
  );
  const field = fc.oneof(word, fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }));
  const fields = Object.fromEntries(
    ["game", "name", "options", "token", "spectate", "title", "pairs", "key", "device", "seat"].map((key) => [
      key,
      field,
    ]),
  );
  const body = fc.oneof(fc.json(), fc.string(), fc.record(fields, { requiredKeys: [] }).map(JSON.stringify));
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  const property = fc.asyncProperty(route, body, async ([method, path], sent) => {
    const response = await fetch(`${server.url}api/${path}`, { method, headers, body: sent });
    expect(response.status).toBeLessThan(500);
    expect(await response.json()).toHaveProperty(
      response.ok ? (path.endsWith("requests") ? "status" : "token") : "error.message",
    );
  });
  await fc.assert(property, { seed: SEED, numRuns: 200 * RUNS });
});

test("any bytes on the port, or in the address of a request or an upgrade, do no harm", async () => {
  const upgrade =
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom("/", "%", "..", "api/tables/", "a/__proto__", "?sessionId=", "__proto__"),
  );
  const head = fc
    .tuple(fc.array(piece), fc.constantFrom("", upgrade))
    .map(([pieces, more]) => `GET /${pieces.join("")} HTTP/1.1\r\nHost: test\r\n${more}\r\n`);
  const property = fc.asyncProperty(fc.oneof(head, fc.constant("")), fc.uint8Array(), async (text, bytes) => {
    const socket = connect(Number(server.port), "127.0.0.1");
    socket.end(Buffer.concat([Buffer.from(text), bytes])).resume();
    await once(socket, "close").catch(() => {});
  });
  await fc.assert(property, { seed: SEED, numRuns: 200 * RUNS });
});
