import { createHistogram, type RecordableHistogram } from "node:perf_hooks";
import type { GameId } from "@matchtable/rules";
import type { Outcome, Simulation } from "./matches.ts";
import { WinRate } from "./win-rate.ts";

/** Lists are in the order of `bots`. A shared win counts for each winner, and once in `shared`. */
export interface Report {
  readonly game: GameId;
  readonly bots: readonly string[];
  readonly seed: string;
  readonly options: object;
  readonly matches: number;
  readonly wins: readonly number[];
  /** For each bot, the 95% confidence interval of its share of the matches won. */
  readonly intervals: readonly (readonly number[])[];
  readonly shared: number;
  readonly meanScores: readonly number[];
  readonly meanRounds?: number;
  readonly meanMoves: number;
  /** Only when asked for, since it is the one part that the seed does not decide. */
  readonly thinkingMs?: readonly { mean: number; p99: number; max: number }[];
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** Adds up a simulation's outcomes, which must come in the order of their matches. */
export class Totals {
  matches = 0;
  readonly #simulation: Simulation;
  readonly #bots: { rate: WinRate; score: number; micros: RecordableHistogram }[];
  readonly #sums = { shared: 0, rounds: 0, moves: 0 };

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    const { bots } = simulation;
    this.#bots = bots.map(() => ({ rate: new WinRate(bots.length), score: 0, micros: createHistogram() }));
  }

  add({ winners, scores, thoughts, rounds = 0, moves }: Outcome): void {
    this.matches++;
    for (const [index, bot] of this.#bots.entries()) {
      bot.rate.add(winners.includes(index));
      bot.score += scores[index] ?? 0;
      for (const micros of thoughts[index] ?? []) bot.micros.record(Math.max(1, micros));
    }
    this.#sums.shared += Number(winners.length > 1);
    this.#sums.rounds += rounds;
    this.#sums.moves += moves;
  }

  report(): Report {
    const { game, bots, seed, options, timing } = this.#simulation;
    const { shared, rounds, moves } = this.#sums;
    const { matches } = this;
    const inMs = (micros: RecordableHistogram): { mean: number; p99: number; max: number } => ({
      mean: rounded(micros.mean / 1000, 3),
      p99: micros.percentile(99) / 1000,
      max: micros.max / 1000,
    });
    return {
      game,
      bots,
      seed,
      options,
      matches,
      wins: this.#bots.map(({ rate }) => rate.wins),
      intervals: this.#bots.map(({ rate }) => rate.interval().map((share) => rounded(share, 4))),
      shared,
      meanScores: this.#bots.map(({ score }) => rounded(score / matches, 1)),
      meanRounds: rounds > 0 ? rounded(rounds / matches, 2) : undefined,
      meanMoves: rounded(moves / matches, 1),
      thinkingMs: timing ? this.#bots.map(({ micros }) => inMs(micros)) : undefined,
    };
  }
}

const percent = (share = 0): string => `${(100 * share).toFixed(1)}%`;

export function describe(report: Report): string {
  const { matches, wins, meanRounds, shared } = report;
  const width = Math.max(6, ...report.bots.map(({ length }) => length));
  const lines = report.bots.map((level, bot) => {
    const won = wins[bot] ?? 0;
    const thought = report.thinkingMs?.[bot];
    return [
      `  ${level.padEnd(width)}`,
      `${String(won).padStart(String(matches).length)} won`,
      percent(won / matches).padStart(6),
      `(${report.intervals[bot]?.map(percent).join(" to ")})`.padEnd(17),
      `mean score ${report.meanScores[bot]}`,
      ...(thought ? [`ms a move: mean ${thought.mean}, p99 ${thought.p99}, max ${thought.max}`] : []),
    ].join("  ");
  });
  return [
    `${matches} ${matches === 1 ? "match" : "matches"} of ${report.game}, seed ${JSON.stringify(report.seed)}`,
    ...lines,
    "In brackets is the 95% confidence interval.",
    `A match took ${meanRounds ? `${meanRounds} rounds and ` : ""}${report.meanMoves} moves on average.`,
    ...(shared > 0 ? [`Shared wins, counted for each winner: ${shared}.`] : []),
  ].join("\n");
}
