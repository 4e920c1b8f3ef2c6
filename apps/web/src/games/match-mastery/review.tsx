import { t } from "@lingui/core/macro";
import type { Pack, Pair, Seat } from "@matchtable/rules";
import type { Board, Misses } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { KeepMissed } from "../../features/result/keep-missed.tsx";
import type { ReviewProps } from "../../stage/game-ui.ts";
import { fateOf, hindsightOf } from "./hindsight.ts";
import { PairList } from "./pair-list.tsx";

export function Review({ record, seat, playOnLink }: ReviewProps): VNode | null {
  const hindsight = useMemo(() => hindsightOf(record, seat), [record, seat]);
  if (!hindsight) return null;
  const { board, moments } = hindsight;
  const linkTo = (pair: Pair): string | undefined => {
    const at = moments.get(board.review.indexOf(pair));
    return at === undefined ? undefined : playOnLink?.(at);
  };
  return <Pairs board={board} seat={seat} misses={hindsight} pack={record.pack} playOnFrom={linkTo} />;
}

interface PairsProps {
  readonly board: Board;
  readonly seat?: Seat;
  /** Absent for a spectator, and until the record has arrived. */
  readonly misses?: Misses;
  readonly pack?: Pack;
  playOnFrom?(pair: Pair): string | undefined;
}

/** Every pair of the match, the ones that this player missed first. */
export function Pairs({ board, seat, misses, pack, playOnFrom }: PairsProps): VNode {
  const { mistaken = [], overlooked = [] } = misses ?? {};
  const missedAny = mistaken.length + overlooked.length > 0;
  const among = (wanted: (index: number) => boolean): Pair[] =>
    board.review.filter((_, index) => wanted(index)).sort((one, other) => one.name.localeCompare(other.name));
  const group = (title: string, pairs: readonly Pair[]): VNode | false =>
    pairs.length > 0 && (
      <section class="stack">
        <h3>{title}</h3>
        <PairList pairs={pairs} noteOn={(pair) => fateOf(pair, board, seat)} playOnFrom={playOnFrom} />
      </section>
    );
  const wrong = among((at) => mistaken.includes(at));
  const passed = among((at) => overlooked.includes(at) && !mistaken.includes(at));
  const others = among((at) => !overlooked.includes(at) && !mistaken.includes(at));
  return (
    <div class="stack">
      {misses && !missedAny && <p>{t`You missed nothing.`}</p>}
      {group(t`Pairs you got wrong`, wrong)}
      {group(t`Matches you passed up`, passed)}
      <KeepMissed missed={[...wrong, ...passed]} pack={pack} />
      {group(missedAny ? t`The other pairs` : t`All the pairs`, others)}
    </div>
  );
}
