import { isDeepStrictEqual } from "node:util";
import { builtInPacks, DEFAULT_PACK_ID } from "@matchtable/packs/built-in";
import { parse } from "@matchtable/protocol";
import { type GameId, isRefusal, type Pack, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Lobby } from "../log/entry.ts";

export function builtInPack(id: string): Lobby["pack"] {
  const pack = Object.hasOwn(builtInPacks, id) ? builtInPacks[id] : undefined;
  return pack && { id, ...pack };
}

/** A replay holds a pack's text alone, by which a built-in one is known again. */
export function withBuiltInId(pack: Pack): Lobby["pack"] {
  const id = Object.keys(builtInPacks).find((each) => {
    const { title, pairs } = builtInPacks[each] as Pack;
    return title === pack.title && isDeepStrictEqual(pairs, pack.pairs);
  });
  return id ? { id, ...pack } : pack;
}

/** A change of null puts an option back to its default. */
export function withOptions(options: object, changes: object): object {
  return Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, value]) => value !== null));
}

/** A game with checked options, and the default pack if it needs one and the table has none. */
export function chooseGame(
  game: GameId,
  options: unknown,
  pack: Lobby["pack"],
): Pick<Lobby, "game" | "options" | "pack"> | Refusal {
  const parsed = parse(games[game].options, options ?? {}, "bad-options");
  if (isRefusal(parsed)) return parsed;
  const choice = { game, options: { ...parsed } };
  return games[game].usesPack && !pack ? { ...choice, pack: builtInPack(DEFAULT_PACK_ID) } : choice;
}
