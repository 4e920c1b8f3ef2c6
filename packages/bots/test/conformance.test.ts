import { GAME_IDS } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { describe } from "vitest";
import { strategies } from "../src/index.ts";
import { conforms } from "./conforms.ts";

// A game with no `conformance.ts` fails at the import, and one with no specs as an empty suite.
describe.each(GAME_IDS)("%s", async (id) => {
  const { specs } = await import(`./${id}/conformance.ts`);
  for (const spec of specs) conforms({ strategy: strategies[id], ...spec, game: games[id] });
});
