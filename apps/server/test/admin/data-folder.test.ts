import { execFileSync } from "node:child_process";
import { chmodSync, closeSync, openSync, readFileSync, rmSync, truncateSync, writeSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { awaitedPlayer, startedTable } from "@matchtable/testing/play";
import { bytesIn, eventually, query, serve, tempFolder } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readSettings, sqlitePath } from "../../src/index.ts";
import { openStore } from "../../src/store/open-store.ts";
import { TABLE_NAMES } from "../../src/store/schema.ts";
import { folderProblem } from "../../src/store/sqlite/data-folder.ts";
import { SqliteStore } from "../../src/store/sqlite/sqlite-store.ts";
import { DamagedPage } from "../../src/store/store.ts";

const PAGE = 4096;

function openIn(folder: string) {
  const store = new SqliteStore(sqlitePath(folder));
  onTestFinished(() => store.close());
  return store;
}

test("a second server is refused the folder until the first has stopped", async () => {
  const folder = tempFolder();
  const first = openIn(folder);
  expect(() => openIn(folder)).toThrow(/^DATA_DIR: Another Matchtable is using .+\. Stop it/);
  await first.close();
  openIn(folder);
});

test.skipIf(process.platform === "win32")(
  "a folder that is another user's is named, with the user and the remedy",
  () => {
    const folder = tempFolder();
    chmodSync(folder, 0o555);
    // Root may write anywhere, so the check is made to fail as it would for anyone else.
    if (process.getuid() === 0) return void expect(asNobody(folder)).toMatch(remedy(folder, 65_534));
    expect(folderProblem(folder)).toMatch(remedy(folder, process.getuid()));
  },
);

const remedy = (folder: string, uid: number) =>
  new RegExp(`^User ${uid} may not write to ${folder}.*chown -R ${uid}:`);

function asNobody(folder: string) {
  const script = `const { folderProblem } = await import("${import.meta.resolve("../../src/store/sqlite/data-folder.ts")}");
    process.setuid(65534); console.log(folderProblem(process.argv[1]))`;
  return execFileSync(process.execPath, ["--input-type=module", "-e", script, folder], { encoding: "utf8" });
}

test.each([
  ["empty", (path: string) => truncateSync(path)],
  ["missing", (path: string) => rmSync(path)],
])("a store that is %s gets a warning, and a new folder does not", async (word, lose) => {
  const settings = readSettings({ DATA_DIR: tempFolder() });
  const log = { warn: vi.fn() };
  await (await openStore(settings, log as never)).close();
  lose(sqlitePath(settings.DATA_DIR));
  await (await openStore(settings, log as never)).close();
  expect(log.warn.mock.calls).toEqual([[expect.stringMatching(`is ${word}.*matchtable restore`)]]);
});

describe("a zeroed page", () => {
  function zeroPageWith(folder: string, text: string) {
    const bytes = readFileSync(sqlitePath(folder));
    const file = openSync(sqlitePath(folder), "r+");
    for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1))
      writeSync(file, Buffer.alloc(PAGE), 0, PAGE, at - (at % PAGE));
    closeSync(file);
  }

  test("fails its own table's write, and no other in the same commit", async () => {
    const folder = tempFolder();
    let store = openIn(folder);
    const add = (code: string, seq: number) =>
      store.append({ code, seq, opens: seq === 1, data: `${code}${seq} `.repeat(20) });
    await Promise.all(
      ["A", "B", "C"].flatMap((code) => Array.from({ length: 200 }, (_, at) => add(code, at + 1))),
    );
    await store.close();
    zeroPageWith(folder, "C200 ");
    store = openIn(folder);
    const outcomes = await Promise.allSettled([add("A", 201), add("C", 201), add("B", 201)]);
    expect(outcomes).toMatchObject([
      { status: "fulfilled" },
      { reason: expect.any(DamagedPage) },
      { status: "fulfilled" },
    ]);
    await expect(store.load("C")).rejects.toThrow(DamagedPage);
    expect(await store.answers()).toBe(true);
  });

  test("suspends a table in play, which is not told to try again", async () => {
    const store = new SqliteStore(sqlitePath(tempFolder()));
    const server = await serve({ store });
    const [unlucky, sound] = [await awaitedPlayer(await startedTable(server)), await startedTable(server)];
    vi.spyOn(store, "append").mockRejectedValueOnce(new DamagedPage());
    expect(await codeOf(unlucky.play({ type: "draw", from: "deck" }))).toBe("table-suspended");
    await accepted((await awaitedPlayer(sound)).play({ type: "draw", from: "deck" }));
  });
});

describe("erasing", () => {
  test("knows every table of the schema", async () => {
    const folder = tempFolder();
    await openIn(folder).close();
    const made = query(folder, "SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name);
    expect(made.sort()).toEqual(TABLE_NAMES.toSorted());
  });

  test("leaves no name in the folder's bytes, however its rows were moved about by an earlier release", async () => {
    const folder = tempFolder();
    await openIn(folder).close();
    const TABLES = 600;
    const old = new DatabaseSync(sqlitePath(folder));
    old.exec("PRAGMA application_id = 0; BEGIN");
    const insert = old.prepare("INSERT INTO entries VALUES (?, ?, ?)");
    for (let row = 0; row < TABLES * 30; row++) {
      const table = (row * 7919) % TABLES;
      insert.run(`T${table}`, row, `<${table}>${"x".repeat((row * 31) % 300)}`);
    }
    old.exec(`DELETE FROM entries WHERE seq % 7 < 3;
      INSERT INTO tables (code, open_seq, used_at) SELECT DISTINCT code, 1, substr(code, 2) % 2 FROM entries; COMMIT`);
    old.close();
    const named = () =>
      new Set([...bytesIn(folder).matchAll(/<(\d+)>x/g)].map(([, table]) => Number(table) % 2));
    const kept = () => query(folder, "SELECT * FROM entries WHERE substr(code, 2) % 2 = 1");
    const before = kept();

    const store = openIn(folder);
    expect(await store.erasure.expire({ lobbies: 1, played: 0 }, TABLES)).toBe(TABLES / 2);
    expect(named()).toEqual(new Set([0, 1]));
    expect(await store.finishErasures()).toBe(true);
    expect(named()).toEqual(new Set([1]));
    await store.close();
    expect(query(folder, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
    expect(kept()).toEqual(before);
  });

  test("that a crash cut short is completed by the next server", async () => {
    const server = await serve();
    const host = await server.create({ name: "Forget me" });
    host.close();
    await server.restart(async () => {
      const store = openIn(server.dataDir);
      await store.erasure.remove(host.code);
      await store.close();
      expect(bytesIn(server.dataDir)).toContain("Forget me");
    });
    await eventually(() => query(server.dataDir, "SELECT * FROM erasures").length === 0);
    expect(bytesIn(server.dataDir)).not.toContain("Forget me");
  });
});
