import { once, setMaxListeners } from "node:events";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { pMapIterable } from "p-map";
import { Failure } from "../failure.ts";
import type { Faulted, Outcome, Simulation } from "./matches.ts";

/** The build puts the worker's script beside this code, as the source does. */
const SCRIPT = new URL(`./simulate-worker${extname(import.meta.url)}`, import.meta.url);
const BATCH = 8;
/** How many batches a thread may be ahead of the one that is awaited. */
const BATCHES_AHEAD = 4;

function* batches(matches: number): Generator<number[]> {
  for (let first = 0; first < matches; first += BATCH)
    yield Array.from({ length: Math.min(BATCH, matches - first) }, (_, index) => first + index);
}

/** Plays the matches on so many threads, and yields them in their own order, whichever finished first. */
export async function* playOnThreads(
  simulation: Simulation,
  matches: number,
  threads: number,
): AsyncGenerator<Outcome | Faulted> {
  const concurrency = Math.min(threads, Math.ceil(matches / BATCH));
  const workers = Array.from({ length: concurrency }, () => new Worker(SCRIPT, { workerData: simulation }));
  const ended = new AbortController();
  setMaxListeners(concurrency + 1, ended.signal);
  for (const worker of workers) {
    worker.on("error", (error) => ended.abort(error));
    worker.on("exit", () => ended.abort(new Failure("A bot ended its thread.")));
  }
  const idle = [...workers];
  const play = async (indexes: number[]): Promise<(Outcome | Faulted)[]> => {
    const worker = idle.pop() as Worker;
    worker.postMessage(indexes);
    const [results] = await once(worker, "message", { signal: ended.signal }).catch(() =>
      Promise.reject(ended.signal.reason),
    );
    idle.push(worker);
    return results;
  };
  try {
    for await (const results of pMapIterable(batches(matches), play, {
      concurrency,
      backpressure: concurrency * BATCHES_AHEAD,
    }))
      yield* results;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
