import { createHash } from "node:crypto";
import { type Bot, type BotSetup, playOut, strategyFor } from "@matchtable/bots";
import { defaultPack } from "@matchtable/packs/built-in";
import {
  type Action,
  type BotLevel,
  type GameId,
  type Match,
  type MatchRecord,
  matchKey,
  type Result,
  seededRandom,
  startMatch,
  termsOf,
} from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { BotError, type Fault } from "../bot-file/fault.ts";
import { guardedBot } from "../bot-file/guard.ts";
import { isBotFile, type LoadedBot } from "../bot-file/load.ts";
import { type Deal, recordOf, seatFor } from "./record.ts";

/** Twice the longest match of Match & Collect in which nobody melds. */
const MOST_ACTIONS = 50_000;

/** It crosses to the worker threads. */
export interface Simulation {
  readonly game: GameId;
  readonly options: object;
  /** Each is a level, one of the strategy's baselines, or a bot file. */
  readonly bots: readonly string[];
  readonly seed: string;
  readonly timing?: boolean;
  /** The index of a bot whose lost matches are wanted. */
  readonly lossesOf?: number;
}

/** Its lists are in the order of the simulation's bots, not of seats. */
export interface Outcome extends Result {
  /** For a game whose board counts rounds. */
  readonly rounds?: number;
  readonly moves: number;
  /** With `timing`, each bot's microseconds for each of its moves. */
  readonly thoughts: readonly (readonly number[])[];
  readonly loss?: MatchRecord;
}

export interface Faulted {
  readonly fault: Fault;
  readonly record: MatchRecord;
}

export type BotFiles = ReadonlyMap<string, LoadedBot>;

/** Processor time, which a busy machine does not stretch. It is the whole process's, since a thread's is too coarse. */
function processorMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function timed(bot: Bot, micros: number[]): Bot["choose"] {
  return (view) => {
    const start = processorMicros();
    const move = bot.choose(view);
    micros.push(processorMicros() - start);
    return move;
  };
}

function createBot(
  { game, seed }: Simulation,
  files: BotFiles,
  name: string,
  given: Omit<BotSetup, "level">,
): Bot {
  const setup: BotSetup = { ...given, level: "normal" };
  const file = files.get(name);
  if (file) return guardedBot(file, games[game], setup, { bot: name, seed });
  const strategy = strategyFor(game);
  return strategy.baselines?.[name]?.(setup) ?? strategy.create({ ...setup, level: name as BotLevel });
}

/** Plays match number `index`. A deal is played once for each seat, and every bot moves one seat along each time. */
export function playMatch(
  simulation: Simulation,
  index: number,
  files: BotFiles = new Map(),
): Outcome | Faulted {
  const { options, bots, seed, timing, lossesOf } = simulation;
  const game = games[simulation.game];
  const seats = bots.length;
  const botAt = (seat: number): number => (seat + index) % seats;
  const names = bots.map((_, seat) => bots[botAt(seat)] as string);
  const deal: Deal = {
    options,
    seats: names.map(seatFor),
    pack: game.usesPack && defaultPack,
    seed: createHash("sha256")
      .update(JSON.stringify([seed, Math.floor(index / seats)]))
      .digest("hex"),
    contributions: names.map(() => null),
    sameDeals: true,
  };
  const [terms, key] = [termsOf(game, deal), matchKey(deal.seed, deal.contributions)];
  const thoughts = bots.map((): number[] => []);
  const actions: Action[] = [];
  let last: Match = startMatch(game, terms, key, 0);
  let failure: unknown;
  try {
    const players = names.map((name, seat) => {
      const random = seededRandom(JSON.stringify([seed, index, seat]));
      const bot = createBot(simulation, files, name, { seat, random, pack: deal.pack });
      const see: Bot["see"] = (view, events) => {
        try {
          bot.see?.(view, events);
        } catch (error) {
          // Held until the step is among the actions, so that the replay reaches it.
          failure ??= error;
        }
      };
      const choose = timing ? timed(bot, thoughts[botAt(seat)] as number[]) : bot.choose.bind(bot);
      return { choose, see: bot.see && see, pace: bot.pace?.bind(bot) };
    });
    for (const { action, match } of playOut(game, terms, key, players)) {
      last = match;
      if (action && actions.push(action) === MOST_ACTIONS) break;
      if (failure) throw failure;
    }
  } catch (error) {
    if (error instanceof BotError) return { fault: error.fault, record: recordOf(deal, actions, last) };
    throw error;
  }

  const status = game.status(last.state);
  if (!status.over) {
    const bot = [...new Set(bots.some(isBotFile) ? bots.filter(isBotFile) : bots)].join(" and ");
    const problem = `did not finish a match in ${MOST_ACTIONS.toLocaleString("en")} steps.`;
    return { fault: { bot, problem, seed }, record: recordOf(deal, actions, last) };
  }
  const board = game.board(last.state);
  const winners = status.winners.map(botAt);
  return {
    scores: bots.map((_, bot) => status.scores[(bot + seats - (index % seats)) % seats] as number),
    winners,
    rounds: "round" in board && typeof board.round === "number" ? board.round : undefined,
    moves: actions.filter((action) => "move" in action).length,
    thoughts,
    loss: lossesOf === undefined || winners.includes(lossesOf) ? undefined : recordOf(deal, actions, last),
  };
}
