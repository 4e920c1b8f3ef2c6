import { words } from "./words.ts";

export const scores = {
  title: (round: number): string => `Round ${round} scores`,
  lastRound: "The last round",
  goingOut: "Going out",
  left: "Left in hand",
  leftSheltered: "Sheltered",
  thisRound: "this round",
  progress: (total: number, target: number): string => `${words.points(total)} of ${target}`,
  isReady: "Ready",
  ready: "Ready for the next round",
  waitingFor: (names: readonly string[]): string => `Waiting for ${words.and(names)}`,
  nextStarter: (who: string): string => `Furthest behind, and first to play next: ${who}.`,
  dealing: "Shuffling…",
  tied: "The lead is tied, so there is another round.",
  chart: "Scores, round by round",
  chartLabel: (totals: readonly string[]): string =>
    `Line chart of running totals, ending at ${words.and(totals)}.`,
  target: (points: number): string => `Target ${points}`,
  round: "Round",
  total: "Total",
};
