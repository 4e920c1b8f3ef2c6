import type { Game } from "./game.ts";
import type { GameId } from "./game-id.ts";
import { matchCollect } from "./match-collect/game.ts";
import { matchMastery, matchMastery1 } from "./match-mastery/game.ts";
import { matchRace } from "./match-race/game.ts";
import { memory } from "./memory/game.ts";

/** Every game, in the order that people are offered them. */
export const registry = {
  "match-collect": [matchCollect],
  memory: [memory],
  "match-mastery": [matchMastery, matchMastery1],
  "match-race": [matchRace],
} as const satisfies Record<GameId, readonly [newest: Game, ...superseded: Game[]]>;

/** The types of one game by its id, as in `TypesOf<"memory">["move"]`. */
export type TypesOf<Id extends GameId> = {
  [Each in GameId]: (typeof registry)[Each][0] extends Game<infer T> ? T : never;
}[Id];
