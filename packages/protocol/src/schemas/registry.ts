import type { GameId } from "@matchtable/rules";
import { matchCollectSchemas } from "./match-collect.ts";
import { matchMasterySchemas } from "./match-mastery.ts";
import { matchRaceSchemas } from "./match-race.ts";
import { memorySchemas } from "./memory.ts";
import type { SchemaClass } from "./shape.ts";

export const gameSchemas: Readonly<
  Record<GameId, { readonly board: SchemaClass; readonly secret: SchemaClass }>
> = {
  "match-collect": matchCollectSchemas,
  memory: memorySchemas,
  "match-mastery": matchMasterySchemas,
  "match-race": matchRaceSchemas,
};
