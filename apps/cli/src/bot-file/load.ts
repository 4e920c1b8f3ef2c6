import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Bot, BotSetup } from "@matchtable/bots";
import { GAME_IDS, type GameId } from "@matchtable/rules";
import { Failure } from "../failure.ts";

/** A `BotFile` of any game. */
export interface LoadedBot {
  readonly game?: GameId;
  create(setup: BotSetup): Bot;
}

/** A level's name has no dot and no slash. */
export function isBotFile(name: string): boolean {
  return /[./\\]/.test(name);
}

/** Throws a `Failure` that says what is wrong with the file. */
export async function loadBotFile(file: string): Promise<LoadedBot> {
  if (!existsSync(file)) throw new Failure(`There is no bot file ${file}.`);
  const exported: { default?: Partial<LoadedBot> } = await import(pathToFileURL(resolve(file)).href).catch(
    (error: unknown) => {
      throw new Failure(`Cannot load ${file}. ${String(error)}`);
    },
  );
  const loaded = exported.default;
  if (typeof loaded?.create !== "function")
    throw new Failure(`${file} is not a bot file: its default export needs create(setup).`);
  if (loaded.game !== undefined && !GAME_IDS.includes(loaded.game))
    throw new Failure(`${file} plays ${loaded.game}, and the games are ${GAME_IDS.join(", ")}.`);
  return loaded as LoadedBot;
}

/** Loads the files and gives the game to play: the one asked for, or else theirs, or else the first. */
export async function gameFor(files: readonly string[], asked: GameId | undefined): Promise<GameId> {
  let game = asked;
  for (const file of files) {
    const own = (await loadBotFile(file)).game;
    game ??= own;
    if (own && own !== game) throw new Failure(`${file} plays ${own}, and the game is ${game}.`);
  }
  return game ?? GAME_IDS[0];
}
