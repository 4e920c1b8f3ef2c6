import { createReadStream, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { lacks, startPostgres } from "@matchtable/testing/daemons";
import { playOn, startedTable } from "@matchtable/testing/play";
import { query, serve, tempFolder } from "@matchtable/testing/suite";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { backUp, readSettings, restore, sqlitePath } from "../../src/index.ts";
import { openStore } from "../../src/store/open-store.ts";
import { TABLE_NAMES } from "../../src/store/schema.ts";
import { backUpIfDue } from "../../src/upkeep/scheduled-backups.ts";

/** The settings of a closed store that has a row in every table of the schema. */
async function filledStore(code = "A") {
  const settings = readSettings({ DATA_DIR: tempFolder() });
  const store = await openStore(settings);
  await store.append({ code, seq: 1, data: "ش\0 ".repeat(200_000), opens: true });
  await store.append({ code, seq: 2, data: "last", starts: true, finishes: "replay", summary: "語" });
  await store.append({ code, seq: 3, data: "slow", slow: { wakeAt: 2 ** 43, summary: "語" } });
  await store.subscriptions.serverKeys(() => "keys");
  await store.subscriptions.save({ code, tokenHash: "token" }, "id", "endpoint", 1);
  await store.subscriptions.schedule({ code, tokenHash: "token" }, 3, "message", 2 ** 43);
  await store.usePack(code, "hash", () => "pairs");
  await store.saveCheckpoint({ build: "one", code }, { seq: 2, step: 1, data: "saved" });
  await store.listings.save(code, { seq: 2, status: "finished", names: "é", data: "{}" });
  await store.close();
  query(settings.DATA_DIR, "INSERT INTO erasures VALUES ('GONE')");
  return settings;
}

function contentsOf(path: string) {
  const file = new DatabaseSync(path);
  const rows = TABLE_NAMES.map((table) => file.prepare(`SELECT * FROM ${table}`).all());
  file.close();
  return rows;
}

test("an interrupted backup leaves nothing, and nor does a killed one after the next", async () => {
  const [settings, folder] = [await filledStore(), tempFolder()];
  await expect(backUp(settings, join(folder, "copy"), AbortSignal.abort())).rejects.toThrow();
  expect(readdirSync(folder)).toEqual([]);
  for (const ending of ["", "-journal"]) writeFileSync(join(folder, `copy.2147483647.partial${ending}`), "");
  await backUp(settings, join(folder, "copy"));
  expect(readdirSync(folder)).toEqual(["copy"]);
});

test("scheduled backups come when due, and only the newest of them are kept", async () => {
  const BACKUP_DIR = tempFolder();
  const settings = { ...(await filledStore()), BACKUP_DIR, BACKUP_KEEP: 2 };
  writeFileSync(join(BACKUP_DIR, "matchtable-mine.sqlite"), "");
  onTestFinished(() => void vi.useRealTimers());
  const now = Date.now();
  const after = async (hours: number) => {
    vi.setSystemTime(now + hours * 3_600_000);
    await backUpIfDue({ settings, log: pino({ level: "silent" }) });
    return readdirSync(BACKUP_DIR).sort();
  };
  const first = await after(0);
  expect(first).toHaveLength(2);
  expect(await after(23)).toEqual(first);
  const second = await after(25);
  expect(await after(50)).toEqual([second[1], expect.any(String), "matchtable-mine.sqlite"]);
  expect(contentsOf(join(BACKUP_DIR, second[1]))).toEqual(contentsOf(sqlitePath(settings.DATA_DIR)));
});

test("restoring keeps the store that it replaces, and changes nothing for a bad file or a running server", async () => {
  const [source, target] = [await filledStore("A"), await filledStore("B")];
  const [backup, bad] = [join(tempFolder(), "backup"), join(tempFolder(), "bad")];
  await backUp(source, backup);
  const bytes = readFileSync(backup);
  const before = contentsOf(sqlitePath(target.DATA_DIR));
  const damaged = Buffer.from(bytes).fill(0, 4096 * 100, 4096 * 101);
  const newer = Buffer.from(bytes).fill(9, 62, 63);
  for (const [content, message] of [
    ["", /not a backup/],
    ["some text".repeat(99), /not a backup/],
    [bytes.subarray(0, 50_000), /only part/],
    [damaged, /damaged/],
    [newer, /newer release/],
  ] as const) {
    writeFileSync(bad, content);
    await expect(restore(target, bad)).rejects.toThrow(message);
  }
  const running = await openStore(target);
  await expect(restore(target, backup)).rejects.toThrow(/Another Matchtable/);
  await running.close();
  expect(readdirSync(target.DATA_DIR).sort()).toEqual(["matchtable.lock", "matchtable.sqlite"]);

  const { tables, replaced } = await restore(target, createReadStream(backup));
  expect([tables, contentsOf(replaced)]).toEqual([1, before]);
  expect(contentsOf(sqlitePath(target.DATA_DIR))).toEqual(contentsOf(backup));
});

test.skipIf(lacks("postgres"))(
  "a store moves to PostgreSQL and back whole, and its matches play on there",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    const settings = await filledStore();
    const env = { DATA_DIR: settings.DATA_DIR };
    const before = await serve({ env });
    const players = await startedTable(before);
    await playOn(players, (moves) => moves === 4);
    await before.close();
    query(settings.DATA_DIR, "INSERT OR IGNORE INTO erasures VALUES ('GONE')");

    const DATABASE_URL = await postgres.database("ENCODING LATIN1");
    const [file, back] = [sqlitePath(settings.DATA_DIR), join(tempFolder(), "back")];
    await restore({ ...settings, DATABASE_URL }, file);
    await expect(restore({ ...settings, DATABASE_URL }, file)).rejects.toThrow(/already holds tables/);
    await backUp({ ...settings, DATABASE_URL }, back);
    expect(contentsOf(file).filter((rows) => rows.length === 0)).toEqual([]);
    expect(contentsOf(back)).toEqual(contentsOf(file));

    const after = await serve({ env: { DATABASE_URL } });
    const returned = await Promise.all(players.map(({ code, token }) => after.join(code, { token })));
    expect(returned.map(({ view }) => view)).toEqual(players.map(({ view }) => view));
    await playOn(returned, (moves) => moves === 4);
  },
);
