import { t } from "@lingui/core/macro";
import type { MatchCollect } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import type { ResultDetailsProps } from "../../../stage/game-ui.ts";
import { MistakeReview } from "./mistake-review.tsx";
import { RoundTallies } from "./round-tallies.tsx";
import { ScoreChart } from "./score-chart.tsx";
import "./result-details.css";

export function ResultDetails({
  view,
  seats,
  record,
  replayLink,
  playOnLink,
}: ResultDetailsProps<MatchCollect>): VNode {
  const { board, seat } = view;
  return (
    <div class="mc-result-details">
      <ScoreChart board={board} seats={seats} />
      {record && seat !== undefined && (
        <MistakeReview record={record} seat={seat} replayLink={replayLink} playOnLink={playOnLink} />
      )}
      {board.summary && (
        <div class="stack">
          <h3>{t`The last round`}</h3>
          <RoundTallies board={board} summary={board.summary} seats={seats} you={seat} />
        </div>
      )}
    </div>
  );
}
