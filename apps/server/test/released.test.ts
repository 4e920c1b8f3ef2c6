import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readRecord, verifyRecord } from "@matchtable/rules/replay";
import { dump, lacks, type PostgresServer, sql, startPostgres } from "@matchtable/testing/daemons";
import { playOn } from "@matchtable/testing/play";
import { eventually, query, serve, tempFolder } from "@matchtable/testing/suite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readSettings, sqlitePath } from "../src/index.ts";
import { openStore } from "../src/store/open-store.ts";
import { migrate } from "../src/store/postgres/migrate.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const fixtures = (ending: string) => readdirSync(FIXTURES).filter((name) => name.endsWith(ending));
const read = (name: string) => readFileSync(join(FIXTURES, name), "utf8");
const tablesOf = (name: string) => JSON.parse(read(name.replace(/\w+$/, "json")));

function copyOf(name: string) {
  const DATA_DIR = tempFolder();
  copyFileSync(join(FIXTURES, name), sqlitePath(DATA_DIR));
  return { DATA_DIR };
}

async function expectWhole(name: string, env: Record<string, string>) {
  const store = await openStore(readSettings(env));
  const server = await serve({ env, store });
  const tables = tablesOf(name);
  expect(tables.length).toBeGreaterThanOrEqual(3);
  for (const { code, replay, result, seats } of tables) {
    const record = readRecord(JSON.stringify(await server.api.replay(replay)));
    expect(verifyRecord(record, { result })).toBeUndefined();
    const players = await Promise.all(seats.map(({ token }) => server.join(code, { token })));
    expect(players.map(({ view }) => view)).toMatchObject(seats.map(({ view }) => view));
    expect(players[0].chat).toMatchObject([{ text: "Good luck" }]);
    await playOn(players, (moves) => moves === 1);

    const summary = await eventually(async () => (await store.matchesOf(code))[0].summary);
    expect(JSON.parse(summary)).toEqual({
      game: record.game,
      result,
      seats: players.map(({ member, state }, seat) => ({ member, name: state.seats[seat].name })),
      durationMs: record.actions.at(-1).at - record.startedAt,
    });
  }
}

test.each(fixtures(".sqlite"))("%s opens whole: its tables play on and its replays verify", (name) =>
  expectWhole(name, copyOf(name)),
);

test("an old match that cannot be replayed keeps no other from getting its summary", async () => {
  const env = copyOf("version-1.sqlite");
  const [{ code }] = query(env.DATA_DIR, "SELECT code FROM matches ORDER BY id");
  query(env.DATA_DIR, "UPDATE entries SET data = '' WHERE code = ? AND seq = 7", code);
  await serve({ env });
  const left = () => query(env.DATA_DIR, "SELECT code FROM matches WHERE summary IS NULL");
  await eventually(() => left().length === 1);
  expect(left()).toEqual([{ code }]);
});

describe.skipIf(lacks("postgres"))("PostgreSQL", () => {
  let postgres: PostgresServer;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.close());

  async function restored(name: string) {
    const url = await postgres.database();
    await sql(url, read(name));
    return url;
  }

  test.each(fixtures(".sql"))("%s opens whole", async (name) =>
    expectWhole(name, { DATABASE_URL: await restored(name) }),
  );

  test.each(fixtures(".sql"))("%s is upgraded to the schema that a new database gets", async (name) => {
    const urls = [await restored(name), await postgres.database()];
    await Promise.all(urls.map((url) => migrate(url)));
    const [upgraded, fresh] = urls.map((url) => dump(url).replace(/^(INSERT|\t\().*\n/gm, ""));
    expect(upgraded).toContain("summary bytea");
    expect(upgraded).toBe(fresh);
  });
});
