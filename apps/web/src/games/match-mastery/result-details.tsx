import { plural, t } from "@lingui/core/macro";
import type { Pair } from "@matchtable/rules";
import { type MatchMastery, samePair } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { PlayerBadge } from "../../kit/index.ts";
import type { ResultDetailsProps } from "../../stage/game-ui.ts";
import { PairList } from "./pair-list.tsx";

/** Every pair of the match, the ones that this player missed first. */
export function ResultDetails({ view, seats }: ResultDetailsProps<MatchMastery>): VNode {
  const { review, middle, collected, quiz } = view.board;
  const { mistaken = [], overlooked = [] } = view.secret ?? {};
  const missedAny = mistaken.length + overlooked.length > 0;
  const among = (wanted: (index: number) => boolean): Pair[] =>
    review.filter((_, index) => wanted(index)).sort((one, other) => one.name.localeCompare(other.name));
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
  const noteOn = (pair: Pair): string | undefined => {
    if (middle.name.includes(pair.name) && middle.meaning.includes(pair.meaning))
      return t`Left in the middle`;
    return collected.some((one) => one.seat === view.seat && samePair(one, pair))
      ? t`You collected it`
      : undefined;
  };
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
      {view.secret && !missedAny && <p>{t`You missed nothing.`}</p>}
      {groups
        .filter(({ pairs }) => pairs.length > 0)
        .map(({ title, pairs }) => (
          <section key={title} class="stack">
            <h3>{title}</h3>
            <PairList pairs={pairs} noteOn={noteOn} />
          </section>
        ))}
    </div>
  );
}
