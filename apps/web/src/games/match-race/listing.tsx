import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import bolt from "~icons/fluent-emoji-flat/high-voltage";
import flag from "~icons/fluent-emoji-flat/triangular-flag";
import timer from "~icons/lucide/timer";
import { Button } from "../../kit/index.ts";
import type { GameListing, QuickStartProps } from "../../stage/game-listing.ts";

export const matchRaceListing: GameListing<"match-race"> = {
  id: "match-race",
  title: () => t({ message: "Match Race", context: "game" }),
  players: () => t`1 to 8 players`,
  pitch: () => t`Everyone pairs the same flashcards at once. Know more, and be quick.`,
  emblem: [bolt, flag],
  bots: 2,
  usesPack: true,
  QuickStart: RaceAlone,
  importUi: () => import("./index.ts"),
};

function RaceAlone({ open }: QuickStartProps): VNode {
  return (
    <Button icon={timer} onClick={() => open({ game: "match-race", bots: 0 })}>
      {t`Race alone`}
    </Button>
  );
}
