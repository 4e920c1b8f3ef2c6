import type { GameId, TypesOf } from "@matchtable/rules";
import type { Strategy } from "./bot.ts";
import { matchCollectStrategy } from "./match-collect/index.ts";
import { matchMasteryStrategy } from "./match-mastery/index.ts";
import { matchRaceStrategy } from "./match-race/index.ts";
import { memoryStrategy } from "./memory/index.ts";

export const strategies: { readonly [Id in GameId]: Strategy<TypesOf<Id>> } = {
  "match-collect": matchCollectStrategy,
  memory: memoryStrategy,
  "match-mastery": matchMasteryStrategy,
  "match-race": matchRaceStrategy,
};

/** For a game that is known only at run time. */
export function strategyFor(game: GameId): Strategy {
  return strategies[game];
}
