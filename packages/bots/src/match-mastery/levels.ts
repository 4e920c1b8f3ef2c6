import type { BotLevel, Random } from "@matchtable/rules";

/** Every figure is a percentage. */
export interface Level {
  /** The share of the pack that it knows at the start. */
  readonly knows: number;
  /** The chance that it remembers a match that it sees. */
  readonly learns: number;
  /** The chance that it looks for pairs lying in the middle. */
  readonly notices: number;
  /** The chance that it shuffles a duplicate back, and thinks about which card to lay. */
  readonly plans: number;
}

export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  easy: { knows: 25, learns: 50, notices: 50, plans: 25 },
  normal: { knows: 55, learns: 80, notices: 80, plans: 75 },
  hard: { knows: 90, learns: 100, notices: 100, plans: 100 },
};

export function happens(percent: number, random: Random): boolean {
  return random.below(100) < percent;
}
