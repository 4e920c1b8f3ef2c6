import { plural, t } from "@lingui/core/macro";
import type { MatchMastery } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { PlayerBadge } from "../../kit/index.ts";
import type { ResultDetailsProps } from "../../stage/game-ui.ts";
import { Pairs, Review } from "./review.tsx";

export function ResultDetails({
  view,
  seats,
  record,
  replayLink,
  playOnLink,
}: ResultDetailsProps<MatchMastery>): VNode {
  const { quiz } = view.board;
  return (
    <div class="stack">
      {quiz && (
        <>
          <h3>{t`The quiz`}</h3>
          <ul class="row">
            {quiz.contestants.map(({ seat, points }) => {
              const info = seats[seat];
              return (
                <li key={seat}>
                  {info && (
                    <PlayerBadge seat={seat} info={info}>
                      {plural({ count: points }, { other: "# right" })}
                    </PlayerBadge>
                  )}
                </li>
              );
            })}
          </ul>
        </>
      )}
      {record && view.seat !== undefined ? (
        <Review record={record} seat={view.seat} replayLink={replayLink} playOnLink={playOnLink} />
      ) : (
        <Pairs board={view.board} seat={view.seat} />
      )}
    </div>
  );
}
