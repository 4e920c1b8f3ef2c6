import type { SeatInfo } from "@matchtable/protocol";
import { accuracy, type Board, type Clock, elapsed, isSolo, type Player } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { useClock } from "../../kit/index.ts";
import { memory } from "../../messages/memory.ts";
import "./stats.css";

const text = memory.stats;

const FIGURES = {
  attempts: (player: Player): string => String(player.attempts),
  matches: (player: Player): string => String(player.matches),
  accuracy: (player: Player): string => text.percent(accuracy(player)),
};

const TALLIES = ["attempts", "matches", "accuracy"] as const;

interface TimeProps {
  readonly clock: Clock;
  readonly now: () => number;
}

export function Time({ clock, now }: TimeProps): VNode {
  const time = useClock(now, 250, clock.since !== undefined);
  return <>{memory.time(Math.floor(elapsed(clock, time) / 1000))}</>;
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
          TALLIES.map((figure) => (
            <Figure key={figure} name={text[figure]}>
              {FIGURES[figure](alone)}
            </Figure>
          ))}
        <Figure name={text.time}>
          <Time clock={board.clock} now={now} />
        </Figure>
      </dl>
      {!alone && (
        <table>
          <thead>
            <tr>
              {(["player", ...TALLIES] as const).map((heading) => (
                <th key={heading} scope="col">
                  {text[heading]}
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
                {TALLIES.map((figure) => (
                  <td key={figure}>{FIGURES[figure](player)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
