import { bareWs } from "../drivers/bare-ws.ts";
import type { Driver } from "../drivers/driver.ts";
import { matchtable } from "../drivers/matchtable.ts";
import { rowsOf, type Scenario } from "../scenario.ts";
import { interleaved } from "../statistics.ts";
import { type Saturation, Trial } from "../trial.ts";

const WARM_UP_MOVES = 60;

function measurement(driver: Driver): () => Promise<Saturation> {
  return () =>
    Trial.run(driver, { tables: 1, spectators: 500 }, async (trial) => {
      await trial.saturate(WARM_UP_MOVES);
      return trial.saturate();
    });
}

export const spectators: Scenario = {
  description: "one table with 500 spectators, against bare ws",
  async run(quick) {
    const figures = await interleaved(quick ? 3 : 7, {
      matchtable: measurement(matchtable),
      floor: measurement(bareWs),
    });
    const measured = figures.matchtable.cpuUsPerMove / figures.floor.cpuUsPerMove;
    return {
      figures,
      rows: rowsOf<Saturation>({ cpuUsPerMove: "CPU µs a move", movesPerSecond: "Moves a second" }, figures),
      targets: [{ what: "CPU against the floor", measured, atMost: 1.5 }],
    };
  },
};
