import { createHash } from "node:crypto";
import { type Bot, type BotSetup, playOut, type Strategy, strategies } from "@matchtable/bots";
import { defaultPack } from "@matchtable/packs/built-in";
import { type BotLevel, type Game, type Result, seededRandom } from "@matchtable/rules";

export interface Simulation {
  readonly game: Game;
  readonly options: object;
  /** Each is a level, or one of the strategy's baselines. */
  readonly bots: readonly string[];
  readonly seed: string;
}

/** Its lists are in the order of the simulation's bots, not of seats. */
export interface Outcome extends Result {
  /** For a game whose board counts rounds. */
  readonly rounds?: number;
  readonly moves: number;
}

/** Processor time, which a busy machine does not stretch. It includes garbage collection and compiling on other threads. */
function processorMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function createBot(strategy: Strategy, name: string, setup: Omit<BotSetup, "level">): Bot {
  const baseline = strategy.baselines?.[name];
  return baseline?.({ ...setup, level: "normal" }) ?? strategy.create({ ...setup, level: name as BotLevel });
}

/** Plays match number `index`. Every bot moves one seat along from match to match. */
export function playMatch(
  { game, options, bots, seed }: Simulation,
  index: number,
  onThought?: (bot: number, micros: number) => void,
): Outcome {
  const seats = bots.length;
  const botAt = (seat: number): number => (seat + index) % seats;
  const pack = game.usesPack ? defaultPack : undefined;
  const players = bots.map((_, seat): Bot => {
    const random = seededRandom(JSON.stringify([seed, index, seat]));
    const bot = createBot(strategies[game.id], bots[botAt(seat)] as string, { seat, random, pack });
    if (!onThought) return bot;
    const choose: Bot["choose"] = (view) => {
      const start = processorMicros();
      const move = bot.choose(view);
      onThought(botAt(seat), processorMicros() - start);
      return move;
    };
    return { see: bot.see?.bind(bot), pace: bot.pace?.bind(bot), choose };
  });

  const key = createHash("sha256")
    .update(JSON.stringify([seed, index]))
    .digest();
  let moves = 0;
  for (const { action, match } of playOut(game, { options, seats, people: [], pack }, key, players)) {
    if (action && "move" in action) moves++;
    const status = game.status(match.state);
    if (!status.over) continue;
    const board = game.board(match.state);
    return {
      scores: bots.map((_, bot) => status.scores[(bot + seats - (index % seats)) % seats] as number),
      winners: status.winners.map(botAt),
      rounds: "round" in board && typeof board.round === "number" ? board.round : undefined,
      moves,
    };
  }
  throw new Error("A match stopped before it was over.");
}
