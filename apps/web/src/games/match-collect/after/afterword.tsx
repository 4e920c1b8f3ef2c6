import type { MatchCollect } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { scores as text } from "../../../messages/match-collect.ts";
import type { AfterwordProps } from "../../game-ui.ts";
import { Review } from "./review.tsx";
import { ScoreChart } from "./score-chart.tsx";
import { Tallies } from "./tallies.tsx";
import "./afterword.css";

export function Afterword({ view, seats, record, replayLink }: AfterwordProps<MatchCollect>): VNode {
  const { board, seat } = view;
  return (
    <div class="mc-afterword">
      <ScoreChart board={board} seats={seats} />
      {record && seat !== undefined && <Review record={record} seat={seat} replayLink={replayLink} />}
      {board.summary && (
        <div class="stack">
          <h3>{text.lastRound}</h3>
          <Tallies board={board} summary={board.summary} seats={seats} you={seat} />
        </div>
      )}
    </div>
  );
}
