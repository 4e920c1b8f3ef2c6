import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readRecord, verifyRecord } from "@matchtable/rules/replay";
import { playOn } from "@matchtable/testing/play";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { expect, test } from "vitest";
import { sqlitePath } from "../src/index.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const stores = readdirSync(FIXTURES).filter((name) => name.endsWith(".sqlite"));

test.each(stores)("%s opens whole: its tables play on and its replays verify", async (name) => {
  const DATA_DIR = tempFolder();
  copyFileSync(join(FIXTURES, name), sqlitePath(DATA_DIR));
  const server = await serve({ env: { DATA_DIR } });
  const tables = JSON.parse(readFileSync(join(FIXTURES, name.replace("sqlite", "json")), "utf8"));
  expect(tables.length).toBeGreaterThanOrEqual(3);
  for (const { code, replay, result, seats } of tables) {
    const record = readRecord(JSON.stringify(await server.api.replay(replay)));
    expect(verifyRecord(record, { result })).toBeUndefined();
    const players = await Promise.all(seats.map(({ token }) => server.join(code, { token })));
    expect(players.map(({ view }) => view)).toMatchObject(seats.map(({ view }) => view));
    expect(players[0].chat).toMatchObject([{ text: "Good luck" }]);
    await playOn(players, (moves) => moves === 1);
  }
});
