import { availableParallelism, cpus } from "node:os";
import { Command } from "commander";
import { jsonOf, type Scenario, textOf } from "./scenario.ts";
import { compare, delta } from "./scenarios/compare.ts";
import { operatorConsole } from "./scenarios/console.ts";
import { capacity, heap, idle } from "./scenarios/endurance.ts";
import { store, tables } from "./scenarios/growth.ts";
import { latency, sockets } from "./scenarios/latency.ts";
import { neighbour } from "./scenarios/neighbour.ts";
import { party } from "./scenarios/party.ts";
import { spectators } from "./scenarios/spectators.ts";
import { waiting } from "./scenarios/waiting.ts";

const SCENARIOS: Readonly<Record<string, Scenario>> = {
  compare,
  delta,
  spectators,
  neighbour,
  tables,
  store,
  party,
  latency,
  capacity,
  sockets,
  idle,
  waiting,
  heap,
  console: operatorConsole,
};

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform} ${process.arch}, Node ${process.version}`;

const program = new Command("npm run bench --")
  .description("Measures the server on loopback. A missed target is reported, and is not a failure.")
  .option("--quick", "fewer and shorter rounds")
  .option("--json", "print one JSON document")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  program
    .command(name, { isDefault: scenario === compare })
    .description(scenario.description)
    .action(async () => {
      const { quick = false, json } = program.opts();
      process.stdout.write((json ? jsonOf : textOf)(await scenario.run(quick), machine));
    });
}

// Exiting, unlike being killed, removes the stores.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

// pnpm passes on the `--` that npm swallows.
await program.parseAsync(process.argv.filter((argument) => argument !== "--"));
