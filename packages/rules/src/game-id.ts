// Written from registry.ts by `pnpm exec vitest run registry --update`, so that naming the games loads none.
export const GAME_IDS = ["match-collect", "memory", "match-mastery", "match-race"] as const;

export type GameId = (typeof GAME_IDS)[number];
