import { GAME_IDS } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { recordSchema } from "@matchtable/rules/replay";
import { envelopeSchema, tableIntentSchema } from "../intents.ts";
import { type JsonSchema, ofInput, ofOutput } from "./json-schema.ts";
import { openApiDocument } from "./openapi.ts";

export { openApiDocument };

const DIALECT = "https://json-schema.org/draft/2020-12/schema";

/** With each game's moves and options, as `ID-move` and `ID-options`. */
function intentSchema(): JsonSchema {
  const ofGames = GAME_IDS.flatMap((id) => [
    [`${id}-move`, ofInput(games[id].move)],
    [`${id}-options`, ofInput(games[id].options)],
  ]);
  return {
    ...ofInput(envelopeSchema),
    anyOf: ["table-intent", ...GAME_IDS.map((id) => `${id}-move`)].map((name) => ({
      $ref: `#/$defs/${name}`,
    })),
    $defs: { "table-intent": ofInput(tableIntentSchema), ...Object.fromEntries(ofGames) },
  };
}

/** The protocol in standard forms, by file name. */
export function standardDocuments(version: string): Record<string, object> {
  return {
    "openapi.json": openApiDocument(version),
    "intent.schema.json": { $schema: DIALECT, title: "What a client sends to a table", ...intentSchema() },
    "match.schema.json": {
      $schema: DIALECT,
      title: "A finished Matchtable match",
      ...ofOutput(recordSchema),
    },
  };
}
