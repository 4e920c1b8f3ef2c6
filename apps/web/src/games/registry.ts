import type { GameId } from "@matchtable/rules";
import type { GameListing } from "../stage/game-listing.ts";
import { matchCollectListing } from "./match-collect/listing.ts";
import { matchMasteryListing } from "./match-mastery/listing.ts";
import { matchRaceListing } from "./match-race/listing.tsx";
import { memoryListing } from "./memory/listing.tsx";

/** Every game, in the order in which they are offered. */
export const GAMES: { readonly [Id in GameId]: GameListing<Id> } = {
  "match-collect": matchCollectListing,
  memory: memoryListing,
  "match-mastery": matchMasteryListing,
  "match-race": matchRaceListing,
};

export const LISTINGS: readonly GameListing[] = Object.values(GAMES);
