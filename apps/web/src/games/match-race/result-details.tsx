import type { MatchRace } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import type { ResultDetailsProps } from "../../stage/game-ui.ts";
import { Lanes } from "./lanes.tsx";
import { Review } from "./review.tsx";

export function ResultDetails({
  view,
  seats,
  record,
  replayLink,
  playOnLink,
}: ResultDetailsProps<MatchRace>): VNode {
  return (
    <div class="stack">
      {record && view.seat !== undefined && (
        <Review record={record} seat={view.seat} replayLink={replayLink} playOnLink={playOnLink} />
      )}
      <Lanes board={view.board} seats={seats} you={view.seat} />
    </div>
  );
}
