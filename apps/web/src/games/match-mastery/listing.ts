import { t } from "@lingui/core/macro";
import cap from "~icons/fluent-emoji-flat/graduation-cap";
import bulb from "~icons/fluent-emoji-flat/light-bulb";
import type { GameListing } from "../../stage/game-listing.ts";

export const matchMasteryListing: GameListing<"match-mastery"> = {
  id: "match-mastery",
  title: () => t({ message: "Match Mastery", context: "game" }),
  players: () => t`2 to 8 players`,
  pitch: () => t`Pair each name with its meaning. Use our flashcards or bring your own.`,
  emblem: [cap, bulb],
  bots: 2,
  usesPack: true,
  importUi: () => import("./index.ts"),
};
