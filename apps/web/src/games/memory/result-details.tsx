import { isFace, isSolo, type MemoryTypes, perfectScore } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { memory } from "../../messages/memory.ts";
import { CardRow } from "../../stage/cards/index.ts";
import type { ResultDetailsProps } from "../../stage/game-ui.ts";
import { Stats } from "./stats.tsx";
import { useSoloBest } from "./use-solo-best.ts";

const text = memory.afterword;

export function ResultDetails({
  view,
  seats,
  options: { size },
  result,
}: ResultDetailsProps<MemoryTypes>): VNode {
  const { board } = view;
  const best = useSoloBest(view, true);
  const [score] = result.scores;
  const left = board.slots.filter(isFace);
  return (
    <div class="stack">
      {board.ending && <h3>{memory.endings[board.ending]}</h3>}
      <Stats board={board} seats={seats} now={() => 0} />
      {isSolo(board) && (
        <p>
          {best !== undefined && (
            <strong>{best === score ? text.isBest(size) : text.best(size, best)} </strong>
          )}
          {score === perfectScore(size) ? text.perfect : text.possible(perfectScore(size))}
        </p>
      )}
      {left.length > 0 && (
        <>
          <p class="hint">{text.left}</p>
          <CardRow cards={left} />
        </>
      )}
    </div>
  );
}
