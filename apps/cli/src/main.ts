import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { Failure } from "./failure.ts";

type Define = (command: Command) => void;

/** Loaded on demand, so that reading a pack does not start by importing a server. */
const COMMANDS: Readonly<Record<string, () => Promise<{ define: Define }>>> = {
  serve: () => import("./commands/serve.ts"),
  simulate: () => import("./commands/simulate.ts"),
  bot: () => import("./commands/bot.ts"),
  loadtest: () => import("./commands/loadtest.ts"),
  pack: () => import("./commands/pack.ts"),
  verify: () => import("./commands/verify.ts"),
  backup: () => import("./commands/backup.ts"),
  restore: () => import("./commands/restore.ts"),
  admin: () => import("./commands/admin.ts"),
  doctor: () => import("./commands/doctor.ts"),
};

const program = new Command("matchtable")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Run with --help for usage.")
  .exitOverride();

const all = Object.entries(COMMANDS);
const named = all.filter(([name]) => name === process.argv[2]);
for (const [name, load] of named.length > 0 ? named : all) (await load()).define(program.command(name));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof Failure || (error instanceof Error && error.name === "StartError")) {
    // Known by its name, since importing the class would load the server for every command.
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
