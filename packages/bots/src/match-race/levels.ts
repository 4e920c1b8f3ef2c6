import type { BotLevel } from "@matchtable/rules";

export interface Level {
  /** The percentage of the pack that it knows at the start. */
  readonly knows: number;
  /** The chance, in percent, that it remembers a correction. */
  readonly learns: number;
  /** How long it takes over a pair. */
  readonly ms: number;
}

export const LEVELS: Readonly<Record<BotLevel, Level>> = {
  easy: { knows: 25, learns: 50, ms: 5000 },
  normal: { knows: 50, learns: 80, ms: 3600 },
  hard: { knows: 90, learns: 100, ms: 2400 },
};
