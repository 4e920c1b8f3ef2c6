import { plural, t } from "@lingui/core/macro";
import { type PartyStanding, SHOWN_ROWS } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import trophy from "~icons/fluent-emoji-flat/trophy";
import { formatNumber } from "../../i18n/index.ts";
import { Icon } from "../../kit/index.ts";
import { Name } from "./name.tsx";
import { pointsText } from "./standings.tsx";
import "./podium.css";

const NAMES_ON_A_STEP = 3;

function scoreText(score: number): string {
  const points = pointsText(score);
  return plural(score, { one: `${points} point`, other: `${points} points` });
}

/** Equal points share a step, so a rank after a tie has none. */
export function Podium({ standings }: { readonly standings: readonly PartyStanding[] }): VNode {
  return (
    <ol class="podium" aria-label={t`Podium`}>
      {[1, 2, 3].map((rank) => {
        const step = standings.filter((standing) => standing.rank === rank);
        const more = step.length - NAMES_ON_A_STEP;
        // The tie may go on past the rows that this page is sent.
        const isCut = standings.length === SHOWN_ROWS && step.at(-1) === standings.at(-1);
        if (!step[0]) return null;
        return (
          <li key={rank} data-rank={rank}>
            {rank === 1 && <Icon svg={trophy} />}
            {step.slice(0, NAMES_ON_A_STEP).map(({ id, name }) => (
              <Name key={id} name={name} />
            ))}
            {more > 0 && <span>{isCut ? t`and more` : plural(more, { other: "and # more" })}</span>}
            <p class="podium-step">
              <strong>{formatNumber(rank)}</strong>
              {scoreText(step[0].points)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
