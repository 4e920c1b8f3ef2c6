import type { TableSnapshot } from "@matchtable/protocol";
import { BOT_LEVELS, type BotLevel, type GameId } from "@matchtable/rules";
import { persisted } from "../kit/index.ts";

/** Whom "Play against bots" seats. */
export interface BotChoice {
  readonly level: BotLevel;
  readonly count: number;
  /** The latest match against them was played to its end, and won. */
  readonly beaten?: boolean;
}

/** It has a game once this browser has chosen bots for it, or played some. */
export const botChoices = persisted<Readonly<Partial<Record<GameId, BotChoice>>>>("bots", {}, (stored) =>
  Object.values(stored as object).every(({ level, count }) => BOT_LEVELS.includes(level) && count >= 1),
);

/** A newcomer starts on easy, against the game's usual number. */
export function botsFor({ id, bots }: { readonly id: GameId; readonly bots: number }): BotChoice {
  return botChoices.value[id] ?? { level: "easy", count: bots };
}

export function chooseBots(game: GameId, choice: BotChoice): void {
  botChoices.value = { ...botChoices.peek(), [game]: choice };
}

/** The level to suggest, once the one below it has been beaten. */
export function earnedLevel(game: GameId): BotLevel | undefined {
  const choice = botChoices.value[game];
  return choice?.beaten ? BOT_LEVELS[BOT_LEVELS.indexOf(choice.level) + 1] : undefined;
}

/** The bots at a table, where one person plays a real match against bots that are all of one level. */
export function botsFacing(
  seat: number | undefined,
  { seats, practice, party }: TableSnapshot,
): BotChoice | undefined {
  const others = seats.filter((_, other) => other !== seat);
  const level = others[0]?.bot;
  const alike = others.every(({ bot, member }) => bot === level && !member);
  return seat !== undefined && level && alike && !practice && !party
    ? { level, count: others.length }
    : undefined;
}
