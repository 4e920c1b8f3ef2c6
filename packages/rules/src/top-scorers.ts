import type { Seat } from "./game.ts";

/** The seats with the highest score. */
export function topScorers(scores: readonly number[]): Seat[] {
  const top = Math.max(...scores);
  return scores.flatMap((score, seat) => (score === top ? [seat] : []));
}
