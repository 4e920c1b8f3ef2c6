// These hold the answers, so only the server and the command line may import them: never the web app.
import type { Pack } from "@matchtable/rules";
import { capitals } from "./capitals.ts";
import { elements } from "./elements.ts";
import { givenNames } from "./given-names.ts";
import { spanish } from "./spanish.ts";

export const DEFAULT_PACK_ID = "given-names";
export const defaultPack: Pack = givenNames;

/** By id. It has no prototype, so an id that a client sends, such as `constructor`, finds nothing. */
export const builtInPacks: Readonly<Record<string, Pack>> = Object.assign(Object.create(null), {
  [DEFAULT_PACK_ID]: defaultPack,
  capitals,
  elements,
  spanish,
});
