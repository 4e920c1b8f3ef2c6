import cap from "~icons/fluent-emoji-flat/graduation-cap";
import bulb from "~icons/fluent-emoji-flat/light-bulb";
import type { GameListing } from "../../stage/game-listing.ts";

export const matchMasteryListing: GameListing<"match-mastery"> = {
  id: "match-mastery",
  title: () => "Match Mastery",
  players: () => "2 to 8 players",
  pitch: () => "Pair each name with its meaning. Use our flashcards or bring your own.",
  emblem: [cap, bulb],
  bots: 2,
  importUi: () => import("./index.ts"),
};
