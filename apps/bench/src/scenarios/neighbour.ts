import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DISTURBANCES } from "../disturbances.ts";
import { matchtable } from "../drivers/matchtable.ts";
import { recordIdling } from "../recording.ts";
import { Replayer } from "../replayer.ts";
import type { Scenario } from "../scenario.ts";
import { type ServerProcess, withFolder } from "../server-process.ts";
import { interleaved, percentile } from "../statistics.ts";

const WARM_UP_MOVES = 1000;
const USUAL_MOVES = 400;
const REST_MS = 5;
const LONGEST_MATCH = 8000;

type Figures = Record<string, number> & Readonly<Record<"usualP99Ms" | "worstMs" | "ratio", number>>;

/** Moves with so little rest that no stall can pass unseen. */
async function timeMoves(table: Replayer, more: (moves: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (more(times.length)) {
    const began = performance.now();
    await table.move();
    times.push(performance.now() - began);
    await sleep(REST_MS);
  }
  return times;
}

async function beside(name: string, server: ServerProcess, dataDir: string): Promise<Figures> {
  const recording = recordIdling(LONGEST_MATCH);
  const quiet = new Replayer(await matchtable.seat(server.url, recording, 0), recording);
  for (let move = 0; move < WARM_UP_MOVES; move++) await quiet.move();
  const child = fork(join(import.meta.dirname, "../disturber.ts"), [name, server.url, dataDir], {
    execArgv: [],
  });
  const failed = once(child, "exit").then(() => Promise.reject(new Error(`"${name}" failed.`)));
  let own: object | undefined;
  const ready = new Promise<void>((resolve) => {
    child.on("message", async (message) => {
      if (message === "cpu") child.send((await server.usage()).cpuUs / 1000);
      else if (message === "ready") resolve();
      else own = message as object;
    });
  });
  try {
    await Promise.race([ready, failed]);
    const usualP99Ms = percentile(await timeMoves(quiet, (moves) => moves < USUAL_MOVES), 99);
    child.send(0);
    const worstMs = Math.max(...(await Promise.race([timeMoves(quiet, () => !own), failed])));
    return { usualP99Ms, worstMs, ratio: worstMs / usualP99Ms, ...own };
  } finally {
    child.kill();
    quiet.close();
  }
}

function measurement(name: string): () => Promise<Figures> {
  return () =>
    withFolder(async (dataDir) => {
      const server = await matchtable.start(dataDir);
      return beside(name, server, dataDir).finally(() => server.stop());
    });
}

export const neighbour: Scenario = {
  description: "a quiet table's worst move, beside each of the heaviest things that one table may do",
  async run(quick) {
    const names = Object.keys(DISTURBANCES);
    const figures = await interleaved(
      quick ? 1 : 3,
      Object.fromEntries(names.map((name) => [name, measurement(name)])),
    );
    const rows = Object.entries(figures).map(([name, { usualP99Ms, worstMs, ratio, spread, ...own }]) => [
      name,
      String(usualP99Ms),
      String(worstMs),
      `${ratio} (${spread.ratio.min} to ${spread.ratio.max})`,
      Object.entries(own)
        .map((figure) => figure.join(" "))
        .join(", "),
    ]);
    return {
      figures,
      rows: [["Beside", "Usual p99, ms", "Worst move, ms", "Ratio", ""], ...rows],
      targets: Object.entries(figures).map(([what, { ratio }]) => ({ what, measured: ratio, atMost: 5 })),
    };
  },
};
