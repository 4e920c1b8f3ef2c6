import { plural, t } from "@lingui/core/macro";
import type { Result, Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import { formatPoints } from "../../i18n/index.ts";
import { placeText, rankOf } from "./rank.ts";
import "./practice-comparison.css";

interface ComparisonProps {
  readonly seat: Seat;
  readonly real: Result;
  readonly practised: Result;
}

function difference(gain: number): string {
  if (gain === 0) return t`The same score as in the real match`;
  const points = Math.abs(gain);
  return gain > 0
    ? plural(points, {
        one: "# point more than in the real match",
        other: "# points more than in the real match",
      })
    : plural(points, {
        one: "# point fewer than in the real match",
        other: "# points fewer than in the real match",
      });
}

/** One seat's result in practice, beside its result in the match that was played on from. */
export function PracticeComparison({ seat, real, practised }: ComparisonProps): VNode {
  const score = ({ scores }: Result): number => scores[seat] ?? 0;
  const sides = [
    { label: t`Real match`, result: real },
    { label: t`Practice`, result: practised },
  ];
  return (
    <div class="comparison stack">
      <h3>{difference(score(practised) - score(real))}</h3>
      <dl>
        {sides.map(({ label, result }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="comparison-score">{formatPoints(score(result))}</dd>
            {result.scores.length > 1 && <dd>{placeText(rankOf(seat, result))}</dd>}
            {result.reason && <dd class="hint">{t`Ended early`}</dd>}
          </div>
        ))}
      </dl>
    </div>
  );
}
