import type { Moment } from "@matchtable/bots/match-collect";
import type { MatchRecord, Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cardPhrase } from "../../../cards/index.ts";
import { cards } from "../../../messages/cards.ts";
import { review as text, words } from "../../../messages/match-collect.ts";
import { GroupList } from "../board/group-list.tsx";

interface ReviewProps {
  readonly record: MatchRecord;
  readonly seat: Seat;
  replayLink(actions: number): string;
}

function explain(moment: Moment): string {
  switch (moment.kind) {
    case "better-meld":
      return text.betterMeld;
    case "melded-worse":
      return text.meldedWorse;
    case "unused-ask":
      return text.unusedAsk(cards.places[moment.place], moment.chance);
    case "meldable-discard":
      return text.meldableDiscard(cardPhrase(moment.card));
  }
}

export function Review({ record, seat, replayLink }: ReviewProps): VNode {
  const [moments, setMoments] = useState<readonly Moment[] | "loading" | "failed">("loading");
  useEffect(() => {
    import("@matchtable/bots/match-collect")
      .then(({ review }) => setMoments(review(record, seat)))
      .catch(() => setMoments("failed"));
  }, [record, seat]);

  return (
    <div class="stack">
      <h3>{text.title}</h3>
      <p class="hint">
        {typeof moments === "string" ? text[moments] : moments.length > 0 ? text.basis : text.none}
      </p>
      {typeof moments !== "string" && moments.length > 0 && (
        <ol class="mc-moments">
          {moments.map((moment) => (
            <li key={`${moment.action} ${moment.kind}`}>
              <b>
                {text.round(moment.round)} ·{" "}
                {(moment.kind === "unused-ask" ? text.expectedCost : text.cost)(moment.points)}
              </b>
              <p>{explain(moment)}</p>
              {"lays" in moment && (
                <GroupList
                  shape="mini"
                  groups={moment.lays.map((lay) => ({
                    name: words.kinds[lay.kind],
                    cards: lay.cards,
                    points: lay.gain,
                  }))}
                />
              )}
              <a href={replayLink(moment.action)}>{text.open}</a>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
