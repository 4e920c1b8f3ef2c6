import { lacks, type PostgresServer, sql, startPostgres } from "@matchtable/testing/daemons";
import { newFolder, removeFolder } from "@matchtable/testing/suite";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { readSettings } from "../src/index.ts";
import { openStore } from "../src/store/open-store.ts";
import { isShared } from "../src/store/shared-store.ts";
import { type Append, Conflict, type Store } from "../src/store/store.ts";

const NEVER = { lobbies: 0, played: 0 };

/** What every store must do. `empty` gives the settings of one with nothing in it. */
function storeSuite(empty: () => Promise<Record<string, string>>) {
  let env: Record<string, string>;
  let store: Store;
  beforeEach(async () => {
    env = await empty();
    store = await openStore(readSettings(env));
    return async () => {
      vi.useRealTimers();
      await store.close();
    };
  });

  const add = (code: string, seq: number, more: Partial<Append> = {}) =>
    store.append({ code, seq, data: `${code}${seq}`, opens: seq === 1, ...more });
  const seqsOf = async (code: string) => (await store.load(code))?.rows.map(({ seq }) => seq);
  const outcomes = async (writes: Promise<void>[]) =>
    (await Promise.allSettled(writes)).map(
      (outcome) => outcome.status === "fulfilled" || outcome.reason.constructor,
    );

  async function playedTable(code: string) {
    await add(code, 1);
    await add(code, 2, { starts: true });
    await add(code, 3, { finishes: `replay of ${code}` });
  }

  test("gives back each table's entries in order, and nothing for an unknown code or match", async () => {
    for (let seq = 1; seq <= 11; seq++) await add("A", seq);
    await add("B", 1);
    const rows = Array.from({ length: 11 }, (_, index) => ({ seq: index + 1, data: `A${index + 1}` }));
    expect(await store.load("A")).toEqual({ code: "A", clock: 0, rows });
    expect(await seqsOf("B")).toEqual([1]);
    expect(await store.load("C")).toBeUndefined();
    expect(await store.loadMatch("C")).toBeUndefined();
  });

  test("keeps any text exactly", async () => {
    const texts = [
      "",
      "a\0b",
      '{"name":"\\u0000"}',
      "'); DROP TABLE entries; --",
      '\\x00 {"NULL"}',
      "ش 🃏 é\r\n",
    ];
    texts.push("long ".repeat(1_000_000));
    for (const [index, data] of texts.entries()) await add("A", index + 1, { data });
    const rows = (await store.load("A"))?.rows ?? [];
    expect(rows.map(({ data }, index) => data === texts[index])).toEqual(texts.map(() => true));
  });

  test("refuses a taken seq or code, and changes nothing for it", async () => {
    await add("A", 1);
    await add("A", 2);
    const before = await store.load("A");
    await expect(add("A", 1, { data: "other" })).rejects.toThrow(Conflict);
    await expect(add("A", 2, { opens: true, starts: true, finishes: "replay" })).rejects.toThrow(Conflict);
    expect(await store.load("A")).toEqual(before);
    expect(await store.loadMatch("replay")).toBeUndefined();
    expect(await store.erasure.expire({ ...NEVER, played: Date.now() + 1000 }, 10)).toBe(0);
  });

  test("loads from the last opening, and keeps each finished match apart", async () => {
    await playedTable("A");
    await add("A", 4);
    await add("A", 5, { opens: true });
    await add("A", 6, { starts: true });
    await add("A", 7, { finishes: "second" });
    expect(await seqsOf("A")).toEqual([5, 6, 7]);
    const rows = (...seqs: number[]) => seqs.map((seq) => ({ seq, data: `A${seq}` }));
    expect(await store.loadMatch("replay of A")).toEqual({ code: "A", clock: 0, rows: rows(1, 2, 3) });
    expect(await store.loadMatch("second")).toEqual({ code: "A", clock: 0, rows: rows(5, 6, 7) });
  });

  test("lists a table's matches with their summaries, and finds those that lack one", async () => {
    const before = Date.now();
    await Promise.all([playedTable("A"), playedTable("B")]);
    await add("A", 4, { opens: true });
    await add("A", 5, { finishes: "later", summary: "ش\0 won" });
    expect(await store.unsummarised("", 9)).toEqual(["replay of A", "replay of B"]);
    expect(await store.unsummarised("", 1)).toEqual(["replay of A"]);
    expect(await store.unsummarised("replay of A", 9)).toEqual(["replay of B"]);
    await store.summarise("replay of A", "語 won");
    expect(await store.unsummarised("", 9)).toEqual(["replay of B"]);
    const matches = await store.matchesOf("A");
    expect(matches).toMatchObject([
      { replayId: "replay of A", summary: "語 won" },
      { replayId: "later", summary: "ش\0 won" },
    ]);
    expect(matches[1].finishedAt).toBeGreaterThanOrEqual(before);
  });

  test("gives the latest of a table's many matches, or all of them, in order", async () => {
    await add("A", 1);
    const seqs = Array.from({ length: 502 }, (_, index) => index + 2);
    await Promise.all(seqs.map((seq) => add("A", seq, { finishes: `${seq}` })));
    for (const latest of [2, 501, undefined])
      expect((await store.matchesOf("A", latest)).map(({ replayId }) => Number(replayId))).toEqual(
        seqs.slice(-latest),
      );
  });

  test("never winds a clock back, and makes no table by touching one", async () => {
    await add("A", 1);
    await Promise.all([store.touch("A", 2 ** 40), store.touch("A", 7), store.touch("B", 7)]);
    await add("A", 2, { opens: true });
    expect((await store.load("A"))?.clock).toBe(2 ** 40);
    expect(await store.load("B")).toBeUndefined();
  });

  test("expires lobbies and played tables by their own times, a few at once, sparing those in use", async () => {
    const cutoff = Date.now() - 1000;
    vi.setSystemTime(cutoff - 60_000);
    await Promise.all([...["A", "B", "C", "TOUCHED"].map((code) => add(code, 1)), playedTable("PLAYED")]);
    vi.useRealTimers();
    await Promise.all([store.touch("TOUCHED", 0), add("NEW", 1)]);

    expect(await store.erasure.expire(NEVER, 2)).toBe(0);
    expect(await store.erasure.expire({ ...NEVER, lobbies: cutoff }, 2)).toBe(2);
    expect(await store.erasure.expire({ ...NEVER, lobbies: cutoff }, 2)).toBe(1);
    const left = await Promise.all(["A", "B", "C", "TOUCHED", "NEW", "PLAYED"].map(seqsOf));
    expect(left).toEqual([undefined, undefined, undefined, [1], [1], [1, 2, 3]]);

    expect(await store.erasure.expire({ ...NEVER, played: cutoff }, 2)).toBe(1);
    expect(await store.loadMatch("replay of PLAYED")).toBeUndefined();
    await add("PLAYED", 1);
    expect(await seqsOf("PLAYED")).toEqual([1]);
  });

  test("keeps a slow table's row with its entry, and gives a due table to one claimant until the retry", async () => {
    await add("A", 1);
    await add("A", 2, { slow: { wakeAt: 100, summary: "語" } });
    await outcomes([add("A", 2, { slow: { wakeAt: 5, summary: "lost" } })]);
    await store.touch("A", 1);
    expect(await store.slowTables.summaryOf("A")).toBe("語");
    const claim = (now) => store.slowTables.claimDue(now, now + 50, 10);
    expect(await claim(99)).toEqual([]);
    expect((await Promise.all([claim(100), claim(100)])).flat()).toEqual(["A"]);
    expect([await claim(149), await claim(150)]).toEqual([[], ["A"]]);
    await add("A", 3, { slow: {} });
    expect([await claim(1000), await store.slowTables.summaryOf("A")]).toEqual([[], undefined]);
  });

  test("spares a table that waits on its clock, and a slow lobby for longer, and erases subscriptions", async () => {
    await add("LOBBY", 1, { slow: { summary: "{}" } });
    for (const code of ["CLOCK", "NONE"]) await add(code, 1);
    await add("CLOCK", 2, { starts: true, slow: { wakeAt: 2 ** 43, summary: "{}" } });
    await add("NONE", 2, { starts: true, slow: { summary: "{}" } });
    await store.subscriptions.save({ code: "NONE", tokenHash: "token" }, "id", "{}", 1);
    const left = async (days) => {
      const cutoff = Date.now() + days * 86_400_000;
      await store.erasure.expire({ lobbies: cutoff, played: cutoff }, 10);
      return Promise.all(["LOBBY", "CLOCK", "NONE"].map(async (code) => Boolean(await store.load(code))));
    };
    expect(await left(13)).toEqual([true, true, false]);
    expect(await store.subscriptions.subscribersAt("NONE")).toEqual([]);
    expect(await left(15)).toEqual([false, true, false]);
  });

  test("gives a notification to one claimant, and none for what was seen before it was scheduled", async () => {
    const { subscriptions } = store;
    const person = { code: "A", tokenHash: "token" };
    await add("A", 1);
    await subscriptions.save(person, "id", "語", 1);
    await subscriptions.cancel(person, 5);
    await subscriptions.schedule(person, 5, "seen", 0);
    const claim = () => subscriptions.claimDue(10, 20, 10);
    expect(await claim()).toEqual([]);
    await subscriptions.schedule(person, 6, "old", 0);
    const claimed = (await Promise.all([claim(), claim()])).flat();
    expect(claimed).toEqual([{ code: "A", id: "id", seq: 6, data: "語", message: "old", tries: 1 }]);
    await subscriptions.schedule(person, 7, "new", 0);
    await subscriptions.settle(claimed[0]);
    expect(await claim()).toMatchObject([{ message: "new", tries: 1 }]);
  });

  test("gives a part of a long log, or all of it", async () => {
    await add("A", 1);
    const seqs = Array.from({ length: 502 }, (_, index) => index + 1);
    for (const seq of seqs.slice(1)) await add("A", seq);
    expect(await seqsOf("A")).toEqual(seqs);
    expect((await store.load("A", 7, 2))?.rows.map(({ seq }) => seq)).toEqual([8, 9]);
  });

  test("keeps a pack once, for as long as a table that used it is left", async () => {
    await Promise.all([add("LOBBY", 1), playedTable("PLAYED")]);
    const data = vi.fn(() => "ش\0 pairs");
    for (const code of ["LOBBY", "LOBBY", "PLAYED"]) await store.usePack(code, "shared", data);
    await store.usePack("LOBBY", "own", () => "others");
    expect(data).toHaveBeenCalledOnce();
    const packs = () => Promise.all(["shared", "own"].map((hash) => store.loadPack(hash)));
    await store.erasure.expire({ ...NEVER, lobbies: Date.now() + 1000 }, 9);
    expect(await packs()).toEqual(["ش\0 pairs", undefined]);
    await store.erasure.expire({ ...NEVER, played: Date.now() + 1000 }, 9);
    expect(await packs()).toEqual([undefined, undefined]);
  });

  test("finds a checkpoint by step, only for the build and the lobby that it belongs to", async () => {
    const key = { build: "one", code: "A" };
    await playedTable("A");
    await store.saveCheckpoint(key, { seq: 2, step: 1, data: "early" });
    await store.saveCheckpoint(key, { seq: 3, step: 2, data: "late" });
    expect(await store.loadCheckpoint(key)).toEqual({ seq: 3, step: 2, data: "late" });
    expect(await store.loadCheckpoint(key, 1)).toMatchObject({ data: "early" });
    expect(await store.loadCheckpoint(key, 0)).toBeUndefined();
    expect(await store.loadCheckpoint({ ...key, build: "two" })).toBeUndefined();
    await add("A", 4, { opens: true });
    expect(await store.loadCheckpoint(key)).toBeUndefined();
  });

  test("lets one of many racing writes win, and the losers harm no other table", async () => {
    const racing = ["first", "second", "third"].map((data) => add("A", 1, { data }));
    expect(await outcomes([...racing, add("B", 1)])).toEqual([true, Conflict, Conflict, true]);
    expect((await store.load("A"))?.rows).toEqual([{ seq: 1, data: "first" }]);
  });

  test("stores the writes of many tables at once", async () => {
    const codes = Array.from({ length: 1100 }, (_, index) => `T${index}`);
    await Promise.all(codes.map(playedTable));
    for (const code of codes.filter((_, index) => index % 50 === 49)) {
      expect(await store.loadMatch(`replay of ${code}`)).toEqual(await store.load(code));
      expect(await seqsOf(code)).toEqual([1, 2, 3]);
    }
  });

  test("finishes waiting writes as it closes, and goes on from them when opened again", async () => {
    const writes = outcomes([add("A", 1), add("A", 2), store.touch("A", 5)]);
    await store.close();
    expect(await writes).toEqual([true, true, true]);
    store = await openStore(readSettings(env));
    if (isShared(store)) await store.takeOver("A");
    await add("A", 3);
    expect(await store.load("A")).toMatchObject({ clock: 5, rows: [{ seq: 1 }, { seq: 2 }, { seq: 3 }] });
  });
}

describe("SQLite", () => {
  const folder = newFolder();
  let count = 0;
  afterAll(() => removeFolder(folder));
  storeSuite(async () => ({ DATA_DIR: `${folder}/${count++}` }));
});

describe.skipIf(lacks("postgres"))("PostgreSQL", () => {
  let postgres: PostgresServer;
  let DATABASE_URL: string;
  beforeAll(async () => {
    postgres = await startPostgres();
    // The least helpful encoding that a host might have.
    DATABASE_URL = await postgres.database("ENCODING LATIN1");
  });
  afterAll(() => postgres?.close());
  storeSuite(async () => {
    await sql(DATABASE_URL, "DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    return { DATABASE_URL };
  });
});
