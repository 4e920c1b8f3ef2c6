import { t } from "@lingui/core/macro";
import rainbow from "~icons/fluent-emoji-flat/rainbow";
import sun from "~icons/fluent-emoji-flat/sun";
import type { GameListing } from "../../stage/game-listing.ts";

export const matchCollectListing: GameListing<"match-collect"> = {
  id: "match-collect",
  title: () => t({ message: "Match & Collect", context: "game" }),
  players: () => t`2 to 4 players`,
  pitch: () => t`Ask for cards, lay down sets and spring a Wonder on your friends.`,
  emblem: [sun, rainbow],
  bots: 2,
  importUi: () => import("./index.ts"),
};
