import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { sendConsoleToStandardError } from "../bot-file/console.ts";
import { isBotFile, loadBotFile } from "../bot-file/load.ts";
import { type Faulted, type Outcome, playMatch, type Simulation } from "./matches.ts";

sendConsoleToStandardError();
const simulation: Simulation = workerData;
const load = async (name: string) => [name, await loadBotFile(name)] as const;
const files = new Map(await Promise.all(simulation.bots.filter(isBotFile).map(load)));

const parent = parentPort as MessagePort;
parent.on("message", (indexes: readonly number[]) => {
  const results: (Outcome | Faulted)[] = [];
  for (const index of indexes) {
    const result = playMatch(simulation, index, files);
    results.push(result);
    if ("fault" in result) break;
  }
  parent.postMessage(results);
});
