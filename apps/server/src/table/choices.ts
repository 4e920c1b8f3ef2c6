import { builtInPacks, DEFAULT_PACK_ID } from "@matchtable/packs/built-in";
import { explain } from "@matchtable/protocol";
import { type GameId, type Refusal, refuse } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Lobby } from "./entry.ts";

export function builtInPack(id: string): Lobby["pack"] {
  const pack = Object.hasOwn(builtInPacks, id) ? builtInPacks[id] : undefined;
  return pack && { id, ...pack };
}

/** A game with checked options, and the default pack if it needs one and the table has none. */
export function chooseGame(
  game: GameId,
  options: unknown,
  pack: Lobby["pack"],
): Pick<Lobby, "game" | "options" | "pack"> | Refusal {
  const parsed = games[game].options.safeParse(options ?? {});
  if (!parsed.success) return refuse("bad-options", `These options will not do. ${explain(parsed.error)}`);
  const choice = { game, options: { ...parsed.data } };
  return games[game].usesPack && !pack ? { ...choice, pack: builtInPack(DEFAULT_PACK_ID) } : choice;
}
