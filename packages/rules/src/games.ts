import type { Game } from "./game.ts";
import type { GameId } from "./game-id.ts";
import { matchCollect } from "./match-collect/index.ts";
import { matchMastery } from "./match-mastery/index.ts";
import { memory } from "./memory/index.ts";

/** The newest revision of each game. */
export const games: Readonly<Record<GameId, Game>> = {
  "match-collect": matchCollect,
  memory,
  "match-mastery": matchMastery,
};

/** The rules that a stored match was played by. A superseded revision must stay reachable from here. */
export function gameAt(id: GameId, revision: number): Game | undefined {
  return games[id].revision === revision ? games[id] : undefined;
}
