import { loadTest, withBuiltServer } from "../built-command.ts";
import { rowsOf, type Scenario } from "../scenario.ts";
import { interleaved, mean } from "../statistics.ts";

interface Deals {
  readonly firstMs: number;
  readonly laterMs: number;
}

/** The tables stand idle, so each round is over as soon as its share of the run is. */
function dealsTo(party: number, duration: number): Promise<Deals> {
  return withBuiltServer(
    async (server) => {
      const report = await loadTest(server, { party, rounds: 3, rate: 0, duration });
      const [firstMs, ...later] = report.party?.dealMs ?? [];
      if (report.errors + report.desyncs > 0 || !firstMs || later.length === 0)
        throw new Error(`The party of ${party} did not go well: ${JSON.stringify(report)}`);
      return { firstMs, laterMs: mean(later) };
    },
    { MAX_PARTY_SIZE: String(party) },
  );
}

export const party: Scenario = {
  description: "from a party's Start until everyone holds cards, for 300 people and for 3,000",
  async run(quick) {
    const figures = await interleaved(quick ? 1 : 3, {
      "300 people": () => dealsTo(300, 4),
      "3000 people": () => dealsTo(3000, 45),
    });
    const { "300 people": small, "3000 people": large } = figures;
    return {
      figures,
      rows: rowsOf<Deals>({ firstMs: "First round, ms", laterMs: "Later rounds, ms" }, figures),
      targets: [
        { what: "The first round of 300, ms", measured: small.firstMs, atMost: 2000 },
        { what: "The first round, 3,000 against 300", measured: large.firstMs / small.firstMs, atMost: 12 },
        { what: "Later rounds, 3,000 against 300", measured: large.laterMs / small.laterMs, atMost: 12 },
      ],
    };
  },
};
