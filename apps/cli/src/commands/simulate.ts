import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { strategyFor } from "@matchtable/bots";
import { BOT_LEVELS, GAME_IDS, type GameId } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { type Command, InvalidArgumentError, Option } from "commander";
import * as z from "zod";
import { wholeNumber } from "../arguments.ts";
import { sendConsoleToStandardError } from "../bot-file/console.ts";
import { describeFault, saveRecord, withReplay } from "../bot-file/fault.ts";
import { gameFor, isBotFile } from "../bot-file/load.ts";
import { Failure, writeOrFail } from "../failure.ts";
import type { Simulation } from "../simulate/matches.ts";
import { progressBar } from "../simulate/progress.ts";
import { describe, type Report, Totals } from "../simulate/report.ts";
import { playOnThreads } from "../simulate/threads.ts";

interface Flags {
  readonly game?: GameId;
  readonly bots: readonly string[];
  readonly matches: number;
  readonly seed?: string;
  readonly options?: unknown;
  readonly threads?: number;
  readonly saveLosses?: string;
  readonly timing?: boolean;
  readonly json?: boolean;
}

const MAX_MATCHES = 10_000_000;
const MAX_THREADS = 256;
const MAX_SAVED = 10_000;

function list(text: string): string[] {
  return text.split(",").map((bot) => bot.trim());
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
    .addOption(
      new Option("--game <game>", `the game to play (default: a bot file's, or ${GAME_IDS[0]})`).choices(
        GAME_IDS,
      ),
    )
    .option("--bots <bots>", `a level (${BOT_LEVELS.join(", ")}) or a bot file for each seat`, list, [
      "normal",
      "normal",
    ])
    .option("--matches <count>", "how many matches to play", wholeNumber(1, MAX_MATCHES), 100)
    .option("--seed <text>", "any text; the same seed plays the same matches (default: random)")
    .option("--options <json>", "the game's options", json)
    .option("--threads <count>", "matches to play at once (default: one a core)", wholeNumber(1, MAX_THREADS))
    .option("--save-losses <folder>", "save the matches lost by the first bot file, or else the first bot")
    .option("--timing", "also report the processor time that each bot takes to move, on one thread")
    .option("--json", "print the result as JSON")
    .action(async (flags: Flags) => {
      sendConsoleToStandardError();
      const { bots, timing, saveLosses, seed = randomBytes(4).toString("hex") } = flags;
      const game = games[await gameFor(bots.filter(isBotFile), flags.game)];
      const known = [...BOT_LEVELS, ...Object.keys(strategyFor(game.id).baselines ?? {})];
      if (!bots.every((bot) => known.includes(bot) || isBotFile(bot)))
        return command.error(
          `error: --bots takes levels or files separated by commas: ${known.join(", ")}, ./mine.mjs.`,
        );
      const { min, max } = game.seats;
      if (bots.length < min || bots.length > max)
        return command.error(`error: ${game.id} seats ${min} to ${max}, and --bots names ${bots.length}.`);
      const options = game.options.safeParse(flags.options ?? {});
      if (!options.success)
        return command.error(`error: --options does not suit ${game.id}.\n${z.prettifyError(options.error)}`);
      // Found now, and not after a long run.
      if (saveLosses) writeOrFail(saveLosses, (folder) => mkdirSync(folder, { recursive: true }));
      const lossesOf = saveLosses ? Math.max(0, bots.findIndex(isBotFile)) : undefined;
      const report = await simulate(
        { game: game.id, options: options.data, bots, seed, timing, lossesOf },
        flags,
      );
      process.stdout.write(`${flags.json ? JSON.stringify(report) : describe(report)}\n`);
    });
}

async function simulate(simulation: Simulation, { matches, threads, saveLosses }: Flags): Promise<Report> {
  const totals = new Totals(simulation);
  const showProgress = progressBar(matches);
  let saved = 0;
  for await (const result of playOnThreads(
    simulation,
    matches,
    simulation.timing ? 1 : (threads ?? availableParallelism()),
  )) {
    const number = totals.matches + 1;
    if ("fault" in result) {
      const fault = describeFault(withReplay(result.fault, result.record));
      throw new Failure(`${process.stderr.isTTY ? "\n" : ""}In match ${number}, ${fault}`);
    }
    totals.add(result);
    if (saveLosses && result.loss && saved < MAX_SAVED) {
      saveRecord(
        join(saveLosses, `match-${String(number).padStart(String(matches).length, "0")}.json`),
        result.loss,
      );
      saved++;
    }
    showProgress(number);
  }
  if (saveLosses) process.stderr.write(`Lost matches saved in ${saveLosses}: ${saved}.\n`);
  return totals.report();
}
