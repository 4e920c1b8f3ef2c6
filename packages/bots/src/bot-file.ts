import type { GameId, TypesOf } from "@matchtable/rules";
import type { Bot, BotSetup } from "./bot.ts";

/** The default export of a file for `matchtable simulate`, `loadtest` and `bot`. */
export interface BotFile<Id extends GameId = GameId> {
  /** The only game that it plays. Absent: it is tried at any. */
  readonly game?: Id;
  create(setup: BotSetup): Bot<TypesOf<Id>>;
}

/** A union and not a generic, in which TypeScript would widen a move's `type` to `string`. */
type OfOneGame = { [Id in GameId]: Required<BotFile<Id>> }[GameId];

/** Gives a bot's views, events and moves the types of its `game`. */
export function defineBot<File extends OfOneGame>(file: File): BotFile<File["game"]> {
  return file as BotFile<File["game"]>;
}
