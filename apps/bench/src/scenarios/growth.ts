import { startBuiltServer } from "../built-command.ts";
import { bareWs } from "../drivers/bare-ws.ts";
import type { Driver } from "../drivers/driver.ts";
import { matchtable } from "../drivers/matchtable.ts";
import { fillStore } from "../fill-store.ts";
import { type Outcome, rowsOf, type Scenario } from "../scenario.ts";
import { withFolder } from "../server-process.ts";
import { interleaved, percentile, type Summary } from "../statistics.ts";
import { Trial, type TrialSetup } from "../trial.ts";

/** What still counts as flat. */
const MOST_GROWTH = 1.25;
const WARM_UP_MOVES = 50;
const MEASURED_MOVES = 40;

interface Costs {
  readonly cpuUsPerMove: number;
  readonly seatingMs: number;
}

const COLUMNS = { cpuUsPerMove: "CPU µs a move", seatingMs: "Start a table, ms" };

function costsAt(setup: TrialSetup, driver: Driver = matchtable): Promise<Costs> {
  return Trial.run(driver, setup, async (trial) => {
    await trial.saturate(WARM_UP_MOVES);
    const { cpuUsPerMove } = await trial.saturate(MEASURED_MOVES);
    return { cpuUsPerMove, seatingMs: percentile(await trial.seatMore(), 50) };
  });
}

/** Compares the second measurement with the first. Any others are only shown. */
function growthOf<Figures extends Record<keyof Figures, number>>(
  columns: Readonly<Record<keyof Figures, string>>,
  figures: Readonly<Record<string, Summary<Figures>>>,
): Outcome {
  const [small, large] = Object.values(figures) as [Summary<Figures>, Summary<Figures>];
  const targets = (Object.keys(columns) as (keyof Figures)[]).map((name) => ({
    what: `${columns[name]}, large against small`,
    measured: large[name] / small[name],
    atMost: MOST_GROWTH,
  }));
  return { figures, rows: rowsOf<Figures>(columns, figures), targets };
}

export const tables: Scenario = {
  description: "the cost of a move and of starting a table, at 250 tables and at 2,500",
  async run(quick) {
    const figures = await interleaved(quick ? 1 : 3, {
      "250 tables": () => costsAt({ tables: 250 }),
      "2500 tables": () => costsAt({ tables: 2500 }),
      "floor, 250": () => costsAt({ tables: 250 }, bareWs),
      "floor, 2500": () => costsAt({ tables: 2500 }, bareWs),
    });
    return growthOf<Costs>(COLUMNS, figures);
  },
};

async function costsWith(dataDir: string): Promise<Costs & { readonly startMs: number }> {
  const server = await startBuiltServer(dataDir);
  await server.stop();
  return { ...(await costsAt({ tables: 200, dataDir })), startMs: server.startMs };
}

export const store: Scenario = {
  description:
    "the same, and the server's start, with an empty store and with 100,000 matches (5 GB of disk)",
  run: (quick) =>
    withFolder(async (full) => {
      const matches = quick ? 5000 : 100_000;
      await fillStore(full, matches);
      const figures = await interleaved(quick ? 1 : 3, {
        empty: () => withFolder(costsWith),
        [`${matches} matches`]: () => costsWith(full),
      });
      return growthOf({ ...COLUMNS, startMs: "Start the server, ms" }, figures);
    }),
};
