import { type LoadReport, loadTest, withBuiltServer } from "../built-command.ts";
import type { Outcome, Scenario, Target } from "../scenario.ts";
import { mean, rounded } from "../statistics.ts";

const HEAP_SAMPLES = 20;

function outcomeOf(
  report: LoadReport,
  more: Readonly<Record<string, number | number[]>>,
  target: Target,
): Outcome {
  const { tables, clients, moves, movesPerSecond, matches, rejoins, latencyMs, server, generator } = report;
  const shown = {
    tables,
    clients,
    moves,
    movesPerSecond,
    matches,
    rejoins,
    ...latencyMs,
    ...server,
    ...more,
  };
  return {
    figures: { ...report, ...more },
    rows: Object.entries({ ...shown, generatorWasBottleneck: generator.bottleneck }).map((row) =>
      row.map(String),
    ),
    targets: [
      target,
      { what: "Errors", measured: report.errors, atMost: 0 },
      { what: "Desyncs", measured: report.desyncs, atMost: 0 },
    ],
  };
}

export const capacity: Scenario = {
  description: "five minutes of 2,500 tables of four real clients, with a move every 2 s at each",
  run: (quick) =>
    withBuiltServer(async (server) => {
      const report = await loadTest(server, { tables: 2500, rate: 0.5, ramp: 0, duration: quick ? 90 : 300 });
      const peakResidentMb = rounded((await server.usage()).peakResidentBytes / 1e6);
      return outcomeOf(
        report,
        { peakResidentMb },
        { what: "Peak memory, MB", measured: peakResidentMb, atMost: 700 },
      );
    }),
};

export const idle: Scenario = {
  description: "1,000 dealt tables of four real clients, where nobody moves",
  run: (quick) =>
    withBuiltServer(async (server) => {
      const report = await loadTest(server, { tables: 1000, rate: 0, duration: quick ? 30 : 90 });
      const measured = report.server?.cpuPercent ?? Number.NaN;
      return outcomeOf(report, {}, { what: "CPU, % of a core", measured, atMost: 2 });
    }),
};

export const heap: Scenario = {
  description: "the heap over ten minutes in which clients drop and rejoin, and tables come and go",
  run: (quick) =>
    withBuiltServer(async (server) => {
      const duration = quick ? 120 : 600;
      const heapMb: number[] = [];
      const sample = async (): Promise<void> => {
        heapMb.push(rounded((await server.usage(true)).heapBytes / 1e6));
      };
      const sampler = setInterval(sample, (duration * 1000) / HEAP_SAMPLES);
      const flags = { tables: 50, spectators: 1, rate: 5, churn: 2, matches: 2, duration };
      const report = await loadTest(server, flags).finally(() => clearInterval(sampler));
      // The first quarter is left out: code is still being compiled and no table has yet been replaced.
      const quarter = (number: number): number =>
        mean(heapMb.slice(((number - 1) * HEAP_SAMPLES) / 4, (number * HEAP_SAMPLES) / 4));
      const measured = quarter(4) / quarter(2);
      return outcomeOf(
        report,
        { heapMb },
        { what: "Heap, last quarter against second", measured, atMost: 1.05 },
      );
    }),
};
