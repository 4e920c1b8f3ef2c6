import type { Bonus, Mode, Player, Size } from "./types.ts";

export const MATCH_POINTS: Readonly<Record<Mode, number>> = { colour: 15, symbol: 30, location: 50 };
export const MISMATCH_PENALTY = 5;

export const BONUS_STAKES: Readonly<Record<Bonus["nth"], { readonly gain: number; readonly risk: number }>> =
  {
    3: { gain: 50, risk: 25 },
    4: { gain: 100, risk: 50 },
  };

/** Every place taken whole, without a miss. */
export function perfectScore(size: Size): number {
  return (size / 4) * (MATCH_POINTS.location + BONUS_STAKES[3].gain + BONUS_STAKES[4].gain);
}

/** A whole percentage, or undefined before the first attempt. */
export function accuracy({ attempts, matches }: Player): number | undefined {
  return attempts === 0 ? undefined : Math.round((matches / attempts) * 100);
}
