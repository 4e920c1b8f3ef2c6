import { lacks, type PostgresServer, sql, startPostgres } from "@matchtable/testing/daemons";
import { playOn, startedTable } from "@matchtable/testing/play";
import { eventually, serve } from "@matchtable/testing/suite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { MIGRATIONS, migrate } from "../../src/store/postgres/migrate.ts";
import { PostgresStore } from "../../src/store/postgres/postgres-store.ts";
import { StoreUnavailable } from "../../src/store/shared-store.ts";
import { Conflict } from "../../src/store/store.ts";
import { playSome, rejoined, sights } from "./nodes.ts";
import { proxyTo } from "./tcp-proxy.ts";

describe.skipIf(lacks("postgres"))("PostgreSQL", () => {
  let postgres: PostgresServer;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.close());

  async function open(url: string) {
    const store = await PostgresStore.open(url);
    onTestFinished(() => store.close());
    return store;
  }
  const entry = (code: string, seq: number, data = "") => ({ code, seq, data, opens: seq === 1 });
  const versions = async (url: string) =>
    (await sql(url, "SELECT version FROM migrations ORDER BY 1")).length;

  test("is set up once by many that start together, upgraded whole or not at all, and refused if newer", async () => {
    const url = await postgres.database();
    await Promise.all(Array.from({ length: 8 }, () => migrate(url)));
    expect(await versions(url)).toBe(MIGRATIONS.length);

    const newer = [...MIGRATIONS, "ALTER TABLE tables ADD note text"];
    await expect(migrate(url, [...newer, "NONSENSE"])).rejects.toThrow(/^DATABASE_URL: .*syntax error/);
    expect(await versions(url)).toBe(MIGRATIONS.length);
    await Promise.all([migrate(url, newer), migrate(url, newer)]);

    await expect(PostgresStore.open(url)).rejects.toThrow(/^DATABASE_URL: .*newer release/);
    expect(await versions(url)).toBe(newer.length);
  });

  test("takes a table's entries and clock only from the process that last took it over", async () => {
    const url = await postgres.database();
    const [first, second] = [await open(url), await open(url)];
    await Promise.all([first.append(entry("A", 1)), first.append(entry("B", 1))]);
    await second.takeOver("A");
    await expect(first.append(entry("A", 2))).rejects.toThrow(Conflict);
    await first.touch("A", 9000);
    expect(await first.takenOver(["A", "B", "C"])).toEqual(["A"]);
    await second.append(entry("A", 2, "second's"));
    expect(await first.load("A")).toMatchObject({ clock: 0, rows: [{ seq: 1 }, { data: "second's" }] });
  });

  test("gives a new owner every entry that the old one was told was stored, however they race", async () => {
    const url = await postgres.database();
    const stores = [await open(url), await open(url)] as const;
    const race = async (code: string, index: number) => {
      const [old, heir] = index % 2 ? stores : ([stores[1], stores[0]] as const);
      await old.append(entry(code, 1));
      const loaded = heir.takeOver(code).then(() => heir.load(code));
      let stored = 1;
      await expect(async () => {
        for (; stored < 5000; stored++) await old.append(entry(code, stored + 1));
      }).rejects.toThrow(Conflict);
      expect((await loaded)?.rows).toHaveLength(stored);
    };
    for (let round = 0; round < 5; round++) {
      await Promise.all(Array.from({ length: 40 }, (_, index) => race(`T${round}-${index}`, index)));
    }
  });

  test("commits writes that arrive together as one, whatever this machine's clock says", async () => {
    const url = await postgres.database();
    const store = await open(url);
    vi.setSystemTime(Date.now() - 3_600_000);
    onTestFinished(() => void vi.useRealTimers());
    await Promise.all(Array.from({ length: 50 }, (_, index) => store.append(entry(`T${index}`, 1))));
    const counts = "SELECT count(*)::int AS entries, count(DISTINCT xmin::text)::int AS commits FROM entries";
    expect(await sql(url, counts)).toEqual([{ entries: 50, commits: 1 }]);
  });

  test("still answers when its tables have far outgrown their statistics", async () => {
    const url = await postgres.database();
    const store = await open(url);
    await store.append(entry("A", 1));
    await sql(url, "ANALYZE");
    // PostgreSQL settles on a plan after five runs.
    for (let seq = 2; seq < 10; seq++) await store.append(entry("A", seq));
    const codes = Array.from({ length: 20_000 }, (_, index) => `T${index}`);
    await Promise.all(codes.map((code) => store.append(entry(code, 1))));
    expect(await sql(url, "SELECT count(*)::int FROM tables")).toEqual([{ count: codes.length + 1 }]);
  });

  test("fails while hung, and does not carry out a failed write when it wakes", async () => {
    const url = await postgres.database();
    const proxy = await proxyTo(url);
    const store = await open(proxy.url);
    await store.append(entry("A", 1));
    expect(await store.answers()).toBe(true);
    proxy.hang();
    const answered = store.answers();
    const attempts = [store.append(entry("A", 2, "late")), store.touch("A", 1), store.load("A")];
    await Promise.all(attempts.map((attempt) => expect(attempt).rejects.toThrow(StoreUnavailable)));
    expect(await answered).toBe(false);
    proxy.mend();
    const others =
      "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1";
    await eventually(async () => (await sql(url, others, "matchtable")).length === 0);
    await store.append(entry("A", 2, "again"));
    expect((await store.load("A"))?.rows[1]).toEqual({ seq: 2, data: "again" });
  });

  test("serves a match with no Redis, through a restart, to its replay", async () => {
    const server = await serve({ env: { DATABASE_URL: await postgres.database() } });
    const players = await startedTable(server, 2, { options: { length: "shorter", quickRounds: true } });
    await playSome(players);
    const before = sights(players);
    await Promise.all([rejoined(players), server.restart()]);
    expect(sights(players)).toEqual(before);
    await playOn(players);
    const record = await server.api.replay(players[0]?.state.replay as string);
    expect(record.seats.map(({ name }) => name)).toEqual(["Host", "Player 1"]);
  });
});
