import type { Moment } from "@matchtable/bots/match-collect";
import type { MatchRecord, Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cards } from "../../../messages/cards.ts";
import { review as text, words } from "../../../messages/match-collect.ts";
import { cardPhrase } from "../../../stage/cards/index.ts";
import { GroupList } from "../board/group-list.tsx";

interface ReviewProps {
  readonly record: MatchRecord;
  readonly seat: Seat;
  replayLink(actions: number): string;
}

function explain(mistake: Moment): string {
  switch (mistake.kind) {
    case "better-meld":
      return text.betterMeld;
    case "melded-worse":
      return text.meldedWorse;
    case "unused-ask":
      return text.unusedAsk(cards.places[mistake.place], mistake.chance);
    case "meldable-discard":
      return text.meldableDiscard(cardPhrase(mistake.card));
  }
}

export function MistakeReview({ record, seat, replayLink }: ReviewProps): VNode {
  const [mistakes, setMistakes] = useState<readonly Moment[] | "loading" | "failed">("loading");
  useEffect(() => {
    import("@matchtable/bots/match-collect")
      .then(({ review }) => setMistakes(review(record, seat)))
      .catch(() => setMistakes("failed"));
  }, [record, seat]);

  return (
    <div class="stack">
      <h3>{text.title}</h3>
      <p class="hint">
        {typeof mistakes === "string" ? text[mistakes] : mistakes.length > 0 ? text.basis : text.none}
      </p>
      {typeof mistakes !== "string" && mistakes.length > 0 && (
        <ol class="mc-moments">
          {mistakes.map((mistake) => (
            <li key={`${mistake.action} ${mistake.kind}`}>
              <b>
                {text.round(mistake.round)} ·{" "}
                {(mistake.kind === "unused-ask" ? text.expectedCost : text.cost)(mistake.points)}
              </b>
              <p>{explain(mistake)}</p>
              {"lays" in mistake && (
                <GroupList
                  shape="mini"
                  groups={mistake.lays.map((lay) => ({
                    name: words.kinds[lay.kind],
                    cards: lay.cards,
                    points: lay.gain,
                  }))}
                />
              )}
              <a href={replayLink(mistake.action)}>{text.open}</a>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
