import type { Game } from "./game.ts";
import { GAME_IDS, type GameId } from "./game-id.ts";
import { registry } from "./registry.ts";

/** The newest revision of each game, by which new matches are played. */
export const games = Object.fromEntries(GAME_IDS.map((id) => [id, registry[id][0] as Game])) as Readonly<
  Record<GameId, Game>
>;

/** The rules that a stored match was played by. Undefined for a revision from a newer release. */
export function gameAt(id: GameId, revision: number): Game | undefined {
  const revisions: readonly Game[] = registry[id];
  return revisions.find((game) => game.revision === revision);
}
