import { AdminApi } from "@matchtable/client/admin-api";
import { startBuiltServer } from "../built-command.ts";
import { fillStore } from "../fill-store.ts";
import type { Scenario } from "../scenario.ts";
import { withFolder } from "../server-process.ts";
import { percentile, rounded } from "../statistics.ts";

const REPEATS = 5;

async function msFor(act: () => Promise<unknown>, repeats = 1): Promise<number> {
  const times: number[] = [];
  while (times.length < repeats) {
    const began = performance.now();
    await act();
    times.push(performance.now() - began);
  }
  return rounded(percentile(times, 50));
}

async function measure(admin: AdminApi): Promise<Record<string, number>> {
  const page = (): Promise<unknown> => admin.tables();
  const search = (): Promise<unknown> => admin.tables({ q: "nobody's name" });
  const cold = { "First page, nothing indexed": await msFor(page), "First search": await msFor(search) };
  const code = (await admin.tables()).tables[0]?.code as string;
  return {
    ...cold,
    "First page": await msFor(page, REPEATS),
    "Find a code": await msFor(() => admin.tables({ q: code }), REPEATS),
    "Search every name": await msFor(search, REPEATS),
    Erase: await msFor(() => admin.erase(code)),
  };
}

export const operatorConsole: Scenario = {
  description: "listing, searching and erasing among 100,000 finished tables (5 GB of disk)",
  run: (quick) =>
    withFolder(async (dataDir) => {
      const tables = quick ? 5000 : 100_000;
      await fillStore(dataDir, tables);
      const ADMIN_TOKEN = crypto.randomUUID();
      const server = await startBuiltServer(dataDir, { ADMIN_TOKEN });
      const ms = await measure(new AdminApi(server.url, ADMIN_TOKEN)).finally(() => server.stop());
      return {
        figures: { tables, ms },
        rows: [[`${tables} tables`, "ms"], ...Object.entries(ms).map((row) => row.map(String))],
        targets: [
          { what: "Search every name, ms", measured: ms["Search every name"] as number, atMost: 1000 },
        ],
      };
    }),
};
