import type { Contender } from "../contenders/contender.ts";
import { floor } from "../contenders/floor.ts";
import { matchtable } from "../contenders/matchtable.ts";
import { rowsOf, type Scenario } from "../outcome.ts";
import { interleaved } from "../statistics.ts";
import { type Saturation, Trial } from "../trial.ts";

const WARM_UP_MOVES = 60;

function entrant(contender: Contender): () => Promise<Saturation> {
  return () =>
    Trial.run(contender, { tables: 1, spectators: 500 }, async (trial) => {
      await trial.saturate(WARM_UP_MOVES);
      return trial.saturate();
    });
}

export const spectators: Scenario = {
  description: "one table with 500 spectators, against bare ws",
  async run(quick) {
    const figures = await interleaved(quick ? 3 : 7, {
      matchtable: entrant(matchtable),
      floor: entrant(floor),
    });
    const measured = figures.matchtable.cpuUsPerMove / figures.floor.cpuUsPerMove;
    return {
      figures,
      rows: rowsOf<Saturation>({ cpuUsPerMove: "CPU µs a move", movesPerSecond: "Moves a second" }, figures),
      targets: [{ what: "CPU against the floor", measured, atMost: 1.5 }],
    };
  },
};
