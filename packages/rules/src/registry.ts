import type { Game } from "./game.ts";
import type { GameId } from "./game-id.ts";
import { matchCollect } from "./match-collect/game.ts";
import { matchMastery, matchMastery1 } from "./match-mastery/game.ts";
import { matchRace } from "./match-race/game.ts";
import { memory } from "./memory/game.ts";

/** Every game, in the order that people are offered them. */
export const registry: Readonly<Record<GameId, readonly [newest: Game, ...superseded: Game[]]>> = {
  "match-collect": [matchCollect],
  memory: [memory],
  "match-mastery": [matchMastery, matchMastery1],
  "match-race": [matchRace],
};
