import { loadTest, withBuiltServer } from "../built-command.ts";
import { matchtable } from "../drivers/matchtable.ts";
import { rowsOf, type Scenario } from "../scenario.ts";
import { interleaved } from "../statistics.ts";
import { type Latency, Trial } from "../trial.ts";

const COLUMNS = {
  clients: "Clients",
  errors: "Errors",
  p50Ms: "p50 ms",
  p99Ms: "p99 ms",
  cpuUsPerMove: "CPU µs a move",
  peakResidentMb: "Peak MB",
};

type Figures = Readonly<Record<keyof typeof COLUMNS, number>>;

function at(tables: number, duration: number): () => Promise<Figures> {
  return () =>
    withBuiltServer(async (server) => {
      const report = await loadTest(server, { tables, players: 4, rate: 0.5, duration });
      return {
        clients: report.clients,
        errors: report.errors + report.desyncs,
        p50Ms: report.latencyMs.p50,
        p99Ms: report.latencyMs.p99,
        cpuUsPerMove: report.server?.cpuUsPerMove ?? Number.NaN,
        peakResidentMb: (await server.usage()).peakResidentBytes / 1e6,
      };
    });
}

export const latency: Scenario = {
  description: "real clients at 50, 1,000 and 2,500 tables of four, with a move every 2 s at each",
  async run(quick) {
    const figures = await interleaved(quick ? 1 : 3, {
      "50 tables": at(50, 30),
      "1000 tables": at(1000, 30),
      "2500 tables": at(2500, 30),
    });
    const { "50 tables": few, "1000 tables": many, "2500 tables": most } = figures;
    return {
      figures,
      rows: rowsOf<Figures>(COLUMNS, figures),
      targets: [
        { what: "p99 at 1,000 tables against 50", measured: many.p99Ms / few.p99Ms, atMost: 5 },
        { what: "p99 at 2,500 tables against 50", measured: most.p99Ms / few.p99Ms, atMost: 20 },
        { what: "Errors at 2,500, in the worst round", measured: most.spread.errors.max, atMost: 0 },
        { what: "Peak memory at 2,500, MB", measured: most.spread.peakResidentMb.max, atMost: 700 },
      ],
    };
  },
};

/** Raw sockets decode nothing, so they leave the server most of the machine, as clients elsewhere would. */
export const sockets: Scenario = {
  description: "four minutes of 2,500 tables of four raw sockets, with a move every 2 s at each",
  async run(quick) {
    const figures = await interleaved(1, {
      "2500 tables": () =>
        Trial.run(matchtable, { tables: 2500 }, (trial) => trial.pace(quick ? 30 : 120, 2000)),
    });
    const columns = { p50Ms: "p50 ms", p99Ms: "p99 ms", pacedCpuUsPerMove: "CPU µs a move" };
    return { figures, rows: rowsOf<Latency>(columns, figures), targets: [] };
  },
};
