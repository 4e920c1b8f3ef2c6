import { msg, t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import { accuracy, type Board, type Clock, elapsed, isSolo, type Player } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { formatClock, formatNumber, formatPercent } from "../../i18n/index.ts";
import { useClock } from "../../kit/index.ts";
import "./stats.css";

const TALLIES = [
  { name: msg`Attempts`, of: ({ attempts }: Player): string => formatNumber(attempts) },
  {
    name: msg({ message: "Matches", context: "pairs found" }),
    of: ({ matches }: Player): string => formatNumber(matches),
  },
  { name: msg`Accuracy`, of: accuracyOf },
];

function accuracyOf(player: Player): string {
  const percent = accuracy(player);
  return percent === undefined ? "–" : formatPercent(percent);
}

interface TimeProps {
  readonly clock: Clock;
  readonly now: () => number;
}

export function Time({ clock, now }: TimeProps): VNode {
  const time = useClock(now, 250, clock.since !== undefined);
  return <>{formatClock(Math.floor(elapsed(clock, time) / 1000))}</>;
}

export function Figure({
  name,
  children,
}: {
  readonly name: string;
  readonly children: VNode | string;
}): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface StatsProps {
  readonly board: Board;
  readonly seats: readonly SeatInfo[];
  readonly now: () => number;
}

/** The same figures fill the sidebar, the phone's panel and the final summary. */
export function Stats({ board, seats, now }: StatsProps): VNode {
  const alone = isSolo(board) ? board.players[0] : undefined;
  return (
    <div class="mem-stats">
      <dl class="mem-figures">
        {alone &&
          TALLIES.map(({ name, of }) => (
            <Figure key={name.id} name={t(name)}>
              {of(alone)}
            </Figure>
          ))}
        <Figure name={t({ message: "Time", context: "taken so far" })}>
          <Time clock={board.clock} now={now} />
        </Figure>
      </dl>
      {!alone && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Player`}</th>
              {TALLIES.map(({ name }) => (
                <th key={name.id} scope="col">
                  {t(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {board.players.map((player, seat) => (
              <tr key={seat}>
                <th scope="row">
                  <bdi>{seats[seat]?.name}</bdi>
                </th>
                {TALLIES.map(({ name, of }) => (
                  <td key={name.id}>{of(player)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
