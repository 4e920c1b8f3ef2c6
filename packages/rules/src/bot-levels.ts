export const BOT_LEVELS = ["easy", "normal", "hard"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];
