import { randomBytes } from "node:crypto";
import { strategies } from "@matchtable/bots";
import { BOT_LEVELS, GAME_IDS, type GameId } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { type Command, InvalidArgumentError, Option } from "commander";
import * as z from "zod";
import { wholeNumber } from "../arguments.ts";
import { progressBar } from "../simulate/progress.ts";
import { describe, simulate } from "../simulate/report.ts";

interface Flags {
  readonly game: GameId;
  readonly bots: readonly string[];
  readonly matches: number;
  readonly seed?: string;
  readonly options?: unknown;
  readonly timing?: boolean;
  readonly json?: boolean;
}

const MAX_MATCHES = 10_000_000;

function levels(text: string): string[] {
  return text.split(",").map((level) => level.trim());
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("Expected a JSON object.");
  }
}

export function define(command: Command): void {
  command
    .description("play matches between bots, with no server")
    .addOption(new Option("--game <game>", "the game to play").choices(GAME_IDS).default(GAME_IDS[0]))
    .option("--bots <levels>", `one level for each seat (${BOT_LEVELS.join(", ")})`, levels, [
      "normal",
      "normal",
    ])
    .option("--matches <count>", "how many matches to play", wholeNumber(1, MAX_MATCHES), 100)
    .option("--seed <text>", "any text; the same seed plays the same matches (default: random)")
    .option("--options <json>", "the game's options", json)
    .option("--timing", "also report the processor time that each bot takes to move")
    .option("--json", "print the result as JSON")
    .action((flags: Flags) => {
      const { bots, seed = randomBytes(4).toString("hex") } = flags;
      const game = games[flags.game];
      const known = [...BOT_LEVELS, ...Object.keys(strategies[game.id].baselines ?? {})];
      if (!bots.every((bot) => known.includes(bot)))
        return command.error(`error: --bots takes levels separated by commas: ${known.join(", ")}.`);
      const { min, max } = game.seats;
      if (bots.length < min || bots.length > max)
        return command.error(`error: ${game.id} seats ${min} to ${max}, and --bots names ${bots.length}.`);
      const options = game.options.safeParse(flags.options ?? {});
      if (!options.success)
        return command.error(`error: --options does not suit ${game.id}.\n${z.prettifyError(options.error)}`);
      const report = simulate({ game, options: options.data, bots, seed }, flags, progressBar(flags.matches));
      process.stdout.write(`${flags.json ? JSON.stringify(report) : describe(report)}\n`);
    });
}
