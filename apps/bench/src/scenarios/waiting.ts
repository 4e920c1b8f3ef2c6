import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { Api, TableClient } from "@matchtable/client";
import { TURN_SECONDS } from "@matchtable/protocol";
import { sqlitePath } from "@matchtable/server";
import { startBuiltServer } from "../built-command.ts";
import { codesUpTo } from "../fill-store.ts";
import type { Scenario } from "../scenario.ts";
import { withFolder } from "../server-process.ts";
import { rounded } from "../statistics.ts";

const TABLES = 100_000;
const SETTLE_MS = 10_000;

const COPY = [
  "INSERT INTO entries SELECT :to, seq, data FROM entries WHERE code = :from",
  `INSERT INTO tables (code, open_seq, clock, played, used_at, wake_at, slow_summary)
   SELECT :to, open_seq, clock, played, used_at, wake_at, replace(slow_summary, :from, :to) FROM tables WHERE code = :from`,
];

/** Starts a slow match of two on the real server, and gives its code. */
async function startOne(dataDir: string): Promise<string> {
  const server = await startBuiltServer(dataDir);
  const api = new Api(server.url);
  const host = await TableClient.connect(api, await api.create({ game: "match-collect", name: "Host" }));
  await api.join(host.code, { name: "Guest" });
  await host.send({ type: "setSettings", settings: { slow: true, turnSeconds: TURN_SECONDS.slowMax } });
  await host.send({ type: "start" });
  host.close();
  await server.stop();
  return host.code;
}

/** Gives how many tables are then waiting on their clocks. */
async function fill(dataDir: string): Promise<number> {
  const from = await startOne(dataDir);
  const database = new DatabaseSync(sqlitePath(dataDir));
  const copies = COPY.map((sql) => database.prepare(sql));
  database.exec("BEGIN");
  for (const to of codesUpTo(TABLES, [from])) for (const copy of copies) copy.run({ from, to });
  database.exec("COMMIT");
  const { count } = database.prepare("SELECT count(wake_at) AS count FROM tables").get() ?? {};
  database.close();
  return Number(count);
}

async function idleCost(dataDir: string, ms: number): Promise<{ cpuPercent: number; heapMb: number }> {
  const server = await startBuiltServer(dataDir, { ADMIN_TOKEN: "" });
  try {
    await sleep(SETTLE_MS);
    const [before, began] = [await server.usage(), performance.now()];
    await sleep(ms);
    const cpuPercent = ((await server.usage()).cpuUs - before.cpuUs) / 10 / (performance.now() - began);
    return { cpuPercent: rounded(cpuPercent), heapMb: rounded((await server.usage(true)).heapBytes / 1e6) };
  } finally {
    await server.stop();
  }
}

export const waiting: Scenario = {
  description: "an idle server with 100,000 slow tables that wait on their clocks, and one with none",
  run: (quick) =>
    withFolder(async (dataDir) => {
      const ms = quick ? 15_000 : 60_000;
      const tables = await fill(dataDir);
      const [full, empty] = await Promise.all([
        idleCost(dataDir, ms),
        withFolder((none) => idleCost(none, ms)),
      ]);
      const figures = [
        { tables: 0, ...empty },
        { tables, ...full },
      ];
      return {
        figures: { servers: figures },
        rows: [
          ["Waiting tables", "CPU, % of a core", "Heap, MB"],
          ...figures.map((row) => Object.values(row).map(String)),
        ],
        targets: [{ what: "CPU, % of a core", measured: full.cpuPercent, atMost: 1 }],
      };
    }),
};
