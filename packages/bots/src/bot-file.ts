import type { GameId, TypesOf } from "@matchtable/rules";
import type { Bot, BotSetup } from "./bot.ts";

/** The default export of a file for `matchtable simulate`, `loadtest` and `bot`. */
export interface BotFile<Id extends GameId = GameId> {
  /** The only game that it plays. Absent: it is tried at any. */
  readonly game?: Id;
  create(setup: BotSetup): Bot<TypesOf<Id>>;
}

/** Gives a bot's views, events and moves the types of its `game`. */
export function defineBot<Id extends GameId>(file: {
  readonly game: Id;
  create(setup: BotSetup): Bot<TypesOf<NoInfer<Id>>>;
}): BotFile<Id> {
  return file;
}
