import type { GameId } from "@matchtable/rules";
import type { Strategy } from "./bot.ts";
import { matchCollectStrategy } from "./match-collect/index.ts";
import { matchMasteryStrategy } from "./match-mastery/index.ts";
import { matchRaceStrategy } from "./match-race/index.ts";
import { memoryStrategy } from "./memory/index.ts";

export const strategies: Readonly<Record<GameId, Strategy>> = {
  "match-collect": matchCollectStrategy,
  memory: memoryStrategy,
  "match-mastery": matchMasteryStrategy,
  "match-race": matchRaceStrategy,
};
