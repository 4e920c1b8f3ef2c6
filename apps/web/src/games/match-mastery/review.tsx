import { t } from "@lingui/core/macro";
import type { Pack, Pair, Seat } from "@matchtable/rules";
import type { Board, Misses } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { KeepMissed } from "../../features/result/keep-missed.tsx";
import type { ReviewProps } from "../../stage/game-ui.ts";
import { fateOf, hindsightOf } from "./hindsight.ts";
import { PairList } from "./pair-list.tsx";

export function Review({ record, seat }: ReviewProps): VNode | null {
  const hindsight = useMemo(() => hindsightOf(record, seat), [record, seat]);
  return hindsight ? (
    <Pairs board={hindsight.board} seat={seat} misses={hindsight} pack={record.pack} />
  ) : null;
}

interface PairsProps {
  readonly board: Board;
  readonly seat?: Seat;
  /** Absent for a spectator, and until the record has arrived. */
  readonly misses?: Misses;
  readonly pack?: Pack;
}

/** Every pair of the match, the ones that this player missed first. */
export function Pairs({ board, seat, misses, pack }: PairsProps): VNode {
  const { mistaken = [], overlooked = [] } = misses ?? {};
  const missedAny = mistaken.length + overlooked.length > 0;
  const among = (wanted: (index: number) => boolean): Pair[] =>
    board.review.filter((_, index) => wanted(index)).sort((one, other) => one.name.localeCompare(other.name));
  const groups = [
    { title: t`Pairs you got wrong`, pairs: among((at) => mistaken.includes(at)) },
    {
      title: t`Matches you passed up`,
      pairs: among((at) => overlooked.includes(at) && !mistaken.includes(at)),
    },
    {
      title: missedAny ? t`The other pairs` : t`All the pairs`,
      pairs: among((at) => !overlooked.includes(at) && !mistaken.includes(at)),
    },
  ];
  return (
    <div class="stack">
      {misses && !missedAny && <p>{t`You missed nothing.`}</p>}
      <KeepMissed missed={among((at) => mistaken.includes(at) || overlooked.includes(at))} pack={pack} />
      {groups
        .filter(({ pairs }) => pairs.length > 0)
        .map(({ title, pairs }) => (
          <section key={title} class="stack">
            <h3>{title}</h3>
            <PairList pairs={pairs} noteOn={(pair) => fateOf(pair, board, seat)} />
          </section>
        ))}
    </div>
  );
}
