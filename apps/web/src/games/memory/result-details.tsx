import { t } from "@lingui/core/macro";
import { isFace, isSolo, type MemoryTypes, perfectScore } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { CardRow } from "../../stage/cards/index.ts";
import type { ResultDetailsProps } from "../../stage/game-ui.ts";
import { describeEnding, formatScore } from "./phrases.ts";
import { Stats } from "./stats.tsx";
import { useSoloBest } from "./use-solo-best.ts";

export function ResultDetails({
  view,
  seats,
  options: { size },
  result,
  practice,
}: ResultDetailsProps<MemoryTypes>): VNode {
  const { board } = view;
  const best = useSoloBest(view, !practice);
  const [score] = result.scores;
  const left = board.slots.filter(isFace);
  return (
    <div class="stack">
      {board.ending && <h3>{describeEnding(board.ending)}</h3>}
      <Stats board={board} seats={seats} now={() => 0} />
      {isSolo(board) && (
        <p>
          {best !== undefined && (
            <strong>
              {best === score && board.ending !== "stopped"
                ? t`That is your best score on ${size} cards.`
                : t`Your best on ${size} cards is ${{ score: formatScore(best) }}.`}{" "}
            </strong>
          )}
          {board.ending === "stopped"
            ? t`A match that is ended early sets no best score.`
            : score === perfectScore(size)
              ? t`A perfect board!`
              : t`A perfect board scores ${{ score: formatScore(perfectScore(size)) }}.`}
        </p>
      )}
      {left.length > 0 && (
        <>
          <p class="hint">{t`Left on the board`}</p>
          <CardRow cards={left} />
        </>
      )}
    </div>
  );
}
