import type { Pair } from "@matchtable/rules";
import { type MatchMastery, samePair } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { PlayerBadge } from "../../kit/index.ts";
import { mastery } from "../../messages/match-mastery.ts";
import type { ResultDetailsProps } from "../../stage/game-ui.ts";
import { PairList } from "./pair-list.tsx";

const text = mastery.review;

/** Every pair of the match, the ones that this player missed first. */
export function ResultDetails({ view, seats }: ResultDetailsProps<MatchMastery>): VNode {
  const { review, middle, collected, quiz } = view.board;
  const { mistaken = [], overlooked = [] } = view.secret ?? {};
  const missedAny = mistaken.length + overlooked.length > 0;
  const among = (wanted: (index: number) => boolean): Pair[] =>
    review.filter((_, index) => wanted(index)).sort((one, other) => one.name.localeCompare(other.name));
  const groups = [
    { title: text.mistaken, pairs: among((at) => mistaken.includes(at)) },
    { title: text.overlooked, pairs: among((at) => overlooked.includes(at) && !mistaken.includes(at)) },
    {
      title: missedAny ? text.rest : text.all,
      pairs: among((at) => !overlooked.includes(at) && !mistaken.includes(at)),
    },
  ];
  const noteOn = (pair: Pair): string | undefined => {
    if (middle.name.includes(pair.name) && middle.meaning.includes(pair.meaning)) return text.left;
    return collected.some((one) => one.seat === view.seat && samePair(one, pair)) ? text.yours : undefined;
  };
  return (
    <div class="stack">
      {quiz && (
        <>
          <h3>{text.quiz}</h3>
          <ul class="row">
            {quiz.contestants.map(({ seat, points }) => {
              const info = seats[seat];
              return (
                <li key={seat}>
                  {info && (
                    <PlayerBadge seat={seat} info={info}>
                      {mastery.quiz.points(points)}
                    </PlayerBadge>
                  )}
                </li>
              );
            })}
          </ul>
        </>
      )}
      {view.secret && !missedAny && <p>{text.flawless}</p>}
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
