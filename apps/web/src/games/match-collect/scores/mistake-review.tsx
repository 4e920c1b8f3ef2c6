import { plural, t } from "@lingui/core/macro";
import type { Mistake } from "@matchtable/bots/match-collect";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayOnLink } from "../../../features/result/play-on-link.tsx";
import { formatPercent } from "../../../i18n/index.ts";
import { cardPhrase, placeName } from "../../../stage/cards/index.ts";
import type { ReviewProps } from "../../../stage/game-ui.ts";
import { GroupList } from "../board/group-list.tsx";
import { meldName } from "../phrases.ts";
import "./mistake-review.css";

type Mistakes = readonly Mistake[] | "loading" | "failed";

function introduce(mistakes: Mistakes): string {
  if (mistakes === "loading") return t`Looking through your moves…`;
  if (mistakes === "failed") return t`The review could not be loaded. Reload the page to try again.`;
  return mistakes.length > 0
    ? t`Judged only on your own moves, and on what you could see at the time.`
    : t`The review found no better meld, unused ask or wasted discard.`;
}

function explain(mistake: Mistake): string {
  switch (mistake.kind) {
    case "better-meld":
      return t`On your last turn, laying these would have scored more:`;
    case "melded-worse":
      return t`Your hand held better melds than those that you laid:`;
    case "unused-ask":
      return t`You never used your free ask. The chance of finding a card from ${{ place: placeName(mistake.place) }} was ${{ chance: formatPercent(mistake.chance) }}.`;
    case "meldable-discard":
      return t`You discarded ${{ card: cardPhrase(mistake.card) }}, which you could have melded:`;
  }
}

export function MistakeReview({ record, seat, replayLink, playOnLink }: ReviewProps): VNode {
  const [mistakes, setMistakes] = useState<Mistakes>("loading");
  useEffect(() => {
    import("@matchtable/bots/match-collect")
      .then(({ review }) => setMistakes(review(record, seat)))
      .catch(() => setMistakes("failed"));
  }, [record, seat]);

  return (
    <div class="stack">
      <h3>{t`Your costliest moments`}</h3>
      <p class="hint">{introduce(mistakes)}</p>
      {typeof mistakes !== "string" && mistakes.length > 0 && (
        <ol class="mc-moments">
          {mistakes.map((mistake) => (
            <li key={`${mistake.action} ${mistake.kind}`}>
              <b>
                {t`Round ${{ round: mistake.round }}`} ·{" "}
                {mistake.kind === "unused-ask"
                  ? plural({ points: mistake.points }, { other: "about # points" })
                  : plural({ points: mistake.points }, { other: "# points" })}
              </b>
              <p>{explain(mistake)}</p>
              {"lays" in mistake && (
                <GroupList
                  shape="mini"
                  groups={mistake.lays.map((lay) => ({
                    name: meldName(lay.kind),
                    cards: lay.cards,
                    points: lay.gain,
                  }))}
                />
              )}
              <div class="mc-moment-links row">
                <a href={replayLink(mistake.action)}>{t`See it in the replay`}</a>
                <PlayOnLink href={playOnLink?.(mistake.action)} />
              </div>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
