import { createHistogram, type RecordableHistogram } from "node:perf_hooks";
import type { GameId } from "@matchtable/rules";
import { playMatch, type Simulation } from "./matches.ts";

/** Lists are in the order of `bots`. A shared win counts for each winner, and once in `shared`. */
export interface Report {
  readonly game: GameId;
  readonly bots: readonly string[];
  readonly seed: string;
  readonly options: object;
  readonly matches: number;
  readonly wins: readonly number[];
  readonly shared: number;
  readonly meanScores: readonly number[];
  readonly meanRounds?: number;
  readonly meanMoves: number;
  /** Only when asked for, since it is the one part that the seed does not decide. */
  readonly thinkingMs?: readonly { mean: number; p99: number; max: number }[];
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export function simulate(
  simulation: Simulation,
  { matches, timing }: { matches: number; timing?: boolean },
  onProgress: (done: number) => void,
): Report {
  const { game, bots, seed, options } = simulation;
  const tallies = bots.map(() => ({ wins: 0, score: 0, micros: createHistogram() }));
  const onThought = (bot: number, micros: number): void => tallies[bot]?.micros.record(Math.max(1, micros));
  let [shared, rounds, moves] = [0, 0, 0];
  for (let index = 0; index < matches; index++) {
    const outcome = playMatch(simulation, index, timing ? onThought : undefined);
    for (const [bot, tally] of tallies.entries()) {
      tally.wins += Number(outcome.winners.includes(bot));
      tally.score += outcome.scores[bot] ?? 0;
    }
    shared += Number(outcome.winners.length > 1);
    rounds += outcome.rounds ?? 0;
    moves += outcome.moves;
    onProgress(index + 1);
  }
  const inMs = (micros: RecordableHistogram): { mean: number; p99: number; max: number } => ({
    mean: rounded(micros.mean / 1000, 3),
    p99: micros.percentile(99) / 1000,
    max: micros.max / 1000,
  });
  return {
    game: game.id,
    bots,
    seed,
    options,
    matches,
    wins: tallies.map(({ wins }) => wins),
    shared,
    meanScores: tallies.map(({ score }) => rounded(score / matches, 1)),
    meanRounds: rounds > 0 ? rounded(rounds / matches, 2) : undefined,
    meanMoves: rounded(moves / matches, 1),
    thinkingMs: timing ? tallies.map(({ micros }) => inMs(micros)) : undefined,
  };
}

export function describe(report: Report): string {
  const { matches, wins, meanRounds, shared } = report;
  const lines = report.bots.map((level, bot) => {
    const won = wins[bot] ?? 0;
    const thought = report.thinkingMs?.[bot];
    return [
      `  ${level.padEnd(6)}`,
      `${String(won).padStart(String(matches).length)} won`,
      `${((100 * won) / matches).toFixed(1).padStart(5)}%`,
      `mean score ${report.meanScores[bot]}`,
      ...(thought ? [`ms a move: mean ${thought.mean}, p99 ${thought.p99}, max ${thought.max}`] : []),
    ].join("  ");
  });
  return [
    `${matches} ${matches === 1 ? "match" : "matches"} of ${report.game}, seed ${JSON.stringify(report.seed)}`,
    ...lines,
    `A match took ${meanRounds ? `${meanRounds} rounds and ` : ""}${report.meanMoves} moves on average.`,
    ...(shared > 0 ? [`Shared wins, counted for each winner: ${shared}.`] : []),
  ].join("\n");
}
