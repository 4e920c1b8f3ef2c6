import { plural, select, t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { Result, Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import crown from "~icons/lucide/crown";
import { andList, formatNumber, formatPoints, named, subjectOf } from "../../i18n/index.ts";
import { Icon, PlayerBadge } from "../../kit/index.ts";
import "./standings.css";

export interface StandingsProps {
  readonly result: Result;
  readonly seats: readonly SeatInfo[];
  readonly you: Seat | undefined;
}

export function headline({ result: { scores, winners }, seats, you }: StandingsProps): string {
  const nameOf = (seat: Seat): string => named(seats[seat]?.name ?? "");
  const [first] = winners;
  const [score = 0] = scores;
  if (scores.length === 1)
    return you === 0 ? t`You scored ${score}` : t`${{ name: nameOf(0) }} scored ${score}`;
  if (first === undefined) return t`The match is over`;
  if (winners.length === 1) return first === you ? t`You win!` : t`${{ name: nameOf(first) }} wins`;
  const others = winners.filter((seat) => seat !== you).map(nameOf);
  const who = subjectOf(winners, you);
  const names = andList(
    who === "other" ? others : [t({ message: "You", context: "in a list of names" }), ...others],
  );
  return select(who, { youAndOthers: `${names} share the win`, other: `${names} share the win` });
}

/** Why the match stopped early and who resigned, if either happened. */
export function howItEnded({ result, seats, you }: StandingsProps): string {
  const resignations = seats.flatMap(({ resigned, name }, seat) => {
    if (!resigned) return [];
    return seat === you ? t`You resigned.` : t`${{ name: named(name) }} resigned.`;
  });
  const early = result.reason ? [t`The match was ended early, and scored as it stood.`] : [];
  return [...resignations, ...early].join(" ");
}

export function Standings({ result, seats, you }: StandingsProps): VNode {
  const rows = seats.map((info, seat) => ({
    info,
    seat,
    score: result.scores[seat] ?? 0,
    won: result.winners.includes(seat),
  }));
  type Row = (typeof rows)[number];
  // A tie-break can put a winner above an equal score, and whoever resigned is last whatever theirs.
  const order = (a: Row, b: Row): number =>
    Number(b.won) - Number(a.won) || Number(a.info.resigned) - Number(b.info.resigned) || b.score - a.score;

  return (
    <ol class="standings" aria-label={t`Standings`}>
      {rows.toSorted(order).map((row) => (
        <li key={row.seat} class={row.won ? "standings-winner" : ""}>
          <span class="standings-rank">
            {row.won ? (
              <Icon svg={crown} label={t`Winner`} />
            ) : (
              formatNumber(rows.filter((other) => order(other, row) < 0).length + 1)
            )}
          </span>
          <PlayerBadge compact seat={row.seat} info={row.info} you={row.seat === you}>
            {row.info.resigned ? <span aria-hidden="true">{t`Resigned`}</span> : undefined}
          </PlayerBadge>
          <strong class="standings-score">
            {formatPoints(row.score)}
            <span class="sr-only">
              {" "}
              {t({
                message: plural({ score: row.score }, { other: "points" }),
                comment: "Read out after the score",
              })}
            </span>
          </strong>
        </li>
      ))}
    </ol>
  );
}
