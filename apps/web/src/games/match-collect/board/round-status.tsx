import { t } from "@lingui/core/macro";
import type { Board } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { formatGain, withBold } from "../../../i18n/index.ts";

/** `score` is the viewer's, were the round to end now. */
export function RoundStatus({ board, score }: { readonly board: Board; readonly score?: number }): VNode {
  return (
    <p class="mc-standing">
      <span>{t`Round ${{ round: board.round }} · first to ${{ target: board.target }}`}</span>{" "}
      {score !== undefined && (
        <span>{withBold(t`If the round ended now: <b>${{ score: formatGain(score) }}</b>`)}</span>
      )}
    </p>
  );
}
