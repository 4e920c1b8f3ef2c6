import type { SeatInfo } from "@matchtable/protocol";
import type { Result, Seat } from "@matchtable/rules";
import type { VNode } from "preact";
import crown from "~icons/lucide/crown";
import { Icon, PlayerBadge } from "../../kit/index.ts";
import { result as text } from "../../messages/result.ts";

export interface StandingsProps {
  readonly result: Result;
  readonly seats: readonly SeatInfo[];
  readonly you: Seat | undefined;
}

export function headline({ result: { scores, winners }, seats, you }: StandingsProps): string {
  const nameOf = (seat: Seat): string => seats[seat]?.name ?? "";
  const [first] = winners;
  const [score = 0] = scores;
  if (scores.length === 1) return you === 0 ? text.solo(score) : text.soloWatched(nameOf(0), score);
  if (first === undefined) return text.noWinner;
  if (winners.length === 1) return first === you ? text.youWin : text.wins(nameOf(first));
  const others = winners.filter((seat) => seat !== you).map(nameOf);
  return text.shared(others.length < winners.length ? [text.you, ...others] : others);
}

export function Standings({ result, seats, you }: StandingsProps): VNode {
  const rows = seats.map((info, seat) => ({
    info,
    seat,
    score: result.scores[seat] ?? 0,
    won: result.winners.includes(seat),
  }));
  type Row = (typeof rows)[number];
  // A tie-break can put a winner above an equal score.
  const order = (a: Row, b: Row): number => Number(b.won) - Number(a.won) || b.score - a.score;

  return (
    <ol class="standings" aria-label={text.standings}>
      {rows.toSorted(order).map((row) => (
        <li key={row.seat} class={row.won ? "standings-winner" : ""}>
          <span class="standings-rank">
            {row.won ? (
              <Icon svg={crown} label={text.winner} />
            ) : (
              rows.filter((other) => order(other, row) < 0).length + 1
            )}
          </span>
          <PlayerBadge seat={row.seat} info={row.info} you={row.seat === you} />
          <strong class="standings-score">
            {row.score}
            <span class="sr-only"> {text.points}</span>
          </strong>
        </li>
      ))}
    </ol>
  );
}
