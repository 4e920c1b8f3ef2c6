import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import brain from "~icons/fluent-emoji-flat/brain";
import moon from "~icons/fluent-emoji-flat/crescent-moon";
import { Button } from "../../kit/index.ts";
import type { GameListing, QuickStartProps } from "../../stage/game-listing.ts";
import { bestScore, bests } from "./best-scores.ts";
import "./listing.css";

const SOLO_SIZES = [16, 32, 64] as const;

export const memoryListing: GameListing<"memory"> = {
  id: "memory",
  title: () => t({ message: "Memory", context: "game" }),
  players: () => t`1 to 4 players`,
  pitch: () => t`Take one good look, then find the pairs.`,
  emblem: [moon, brain],
  bots: 1,
  bests,
  QuickStart: SoloButtons,
  importUi: () => import("./index.ts"),
};

function SoloButtons({ open }: QuickStartProps): VNode {
  return (
    <fieldset class="mem-solo-buttons">
      <legend class="control-label">{t`Play solo`}</legend>
      {SOLO_SIZES.map((size) => (
        <Button key={size} onClick={() => open({ game: "memory", options: { size }, bots: 0 })}>
          {plural({ count: size }, { other: "# cards" })} <small>{bestText(bestScore(size))}</small>
        </Button>
      ))}
    </fieldset>
  );
}

function bestText(score: number | undefined): string {
  return score === undefined ? t`No score yet` : t`Best ${score}`;
}
