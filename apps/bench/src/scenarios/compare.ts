import { bareWs } from "../drivers/bare-ws.ts";
import { boardgameio, boardgameioDelta } from "../drivers/boardgameio.ts";
import type { Driver } from "../drivers/driver.ts";
import { matchtable } from "../drivers/matchtable.ts";
import { installBoardgameio } from "../install-boardgameio.ts";
import { rowsOf, type Scenario } from "../scenario.ts";
import { interleaved } from "../statistics.ts";
import { type Latency, type Saturation, Trial } from "../trial.ts";

const TABLES = 200;
const WARM_UP_MOVES = 60;

const FULL = { rounds: 5, pacedMoves: 5, saturatedMoves: Number.POSITIVE_INFINITY };
const QUICK = { rounds: 3, pacedMoves: 2, saturatedMoves: 50 };

export const compare: Scenario = {
  description: "Matchtable, boardgame.io and bare ws, side by side at 200 tables of four",
  async run(quick) {
    installBoardgameio();
    const { rounds, pacedMoves, saturatedMoves } = quick ? QUICK : FULL;
    const measurement = (driver: Driver) => (): Promise<Saturation & Latency> =>
      Trial.run(driver, { tables: TABLES }, async (trial) => {
        await trial.saturate(WARM_UP_MOVES);
        const latency = await trial.pace(pacedMoves, 1000);
        return { ...(await trial.saturate(saturatedMoves)), ...latency };
      });
    const figures = await interleaved(rounds, {
      matchtable: measurement(matchtable),
      boardgameio: measurement(boardgameio),
      floor: measurement(bareWs),
    });
    const ratio = (figure: keyof Saturation, other: keyof typeof figures): number =>
      figures.matchtable[figure] / figures[other][figure];
    return {
      figures,
      rows: rowsOf<Saturation & Latency>(
        {
          cpuUsPerMove: "CPU µs a move",
          bytesPerMove: "Bytes a move per client",
          p50Ms: "p50 ms",
          p99Ms: "p99 ms",
        },
        figures,
      ),
      targets: [
        { what: "CPU against boardgame.io", measured: ratio("cpuUsPerMove", "boardgameio"), atMost: 0.25 },
        { what: "Bytes against boardgame.io", measured: ratio("bytesPerMove", "boardgameio"), atMost: 0.05 },
        { what: "CPU against the floor", measured: ratio("cpuUsPerMove", "floor"), atMost: 2 },
      ],
    };
  },
};

/** Few tables and moves, because diffing states is slow. */
export const delta: Scenario = {
  description: "bytes and CPU against boardgame.io with its deltaState option, at 10 tables",
  async run(quick) {
    installBoardgameio();
    const measurement = (driver: Driver) => (): Promise<Saturation> =>
      Trial.run(driver, { tables: 10 }, (trial) => trial.saturate(150));
    const figures = await interleaved(quick ? 1 : 3, {
      matchtable: measurement(matchtable),
      boardgameioDelta: measurement(boardgameioDelta),
    });
    const columns = { cpuUsPerMove: "CPU µs a move", bytesPerMove: "Bytes a move per client" };
    return { figures, rows: rowsOf<Saturation>(columns, figures), targets: [] };
  },
};
