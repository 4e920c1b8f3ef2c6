export const GAME_IDS = ["match-collect", "memory", "match-mastery"] as const;

export type GameId = (typeof GAME_IDS)[number];

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];
