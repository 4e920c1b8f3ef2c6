import { t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { Board } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { andList, formatNumber, formatPoints } from "../../../i18n/index.ts";
import { seatColour } from "../../../kit/index.ts";
import "./score-chart.css";

const [WIDTH, HEIGHT] = [320, 170];
const MARGIN = { left: 32, right: 12, top: 16, bottom: 20 };
const GRID_POINTS = 200;
const MOST_ROUND_LABELS = 12;

/** A shape for each seat, so that colour is not the only thing to tell the lines apart. */
const MARKERS = [
  "m-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7z",
  "m0-5 4.5 8h-9z",
  "m0-5 5 5-5 5-5-5z",
];

function runningTotals(scores: readonly number[]): number[] {
  const totals = [0];
  for (const score of scores) totals.push((totals.at(-1) ?? 0) + score);
  return totals;
}

function ink(seat: number): { readonly "--seat": string } {
  return { "--seat": seatColour(seat) };
}

export function ScoreChart({
  board,
  seats,
}: {
  readonly board: Board;
  readonly seats: readonly SeatInfo[];
}): VNode {
  const { players, target } = board;
  const lines = players.map(({ scores }) => runningTotals(scores));
  const rounds = players[0]?.scores.map((_, index) => index + 1) ?? [];
  const [low, high] = [Math.min(...lines.flat()), Math.max(target, ...lines.flat())];
  const x = (round: number): number =>
    MARGIN.left + (round / rounds.length) * (WIDTH - MARGIN.left - MARGIN.right);
  const y = (points: number): number =>
    MARGIN.top + ((high - points) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const grid = Array.from({ length: Math.floor(high / GRID_POINTS) + 1 }, (_, index) => index * GRID_POINTS);
  const across = (points: number): string => `M${MARGIN.left} ${y(points)}H${WIDTH - MARGIN.right}`;
  const labelEvery = Math.ceil(rounds.length / MOST_ROUND_LABELS);
  const totals = players.map(
    ({ total }, seat) => t`${{ name: seats[seat]?.name ?? "" }} ${{ points: formatPoints(total) }}`,
  );
  return (
    <div class="mc-chart">
      <h3>{t`Scores, round by round`}</h3>
      <svg
        direction="ltr"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t`Line chart of running totals, ending at ${{ totals: andList(totals) }}.`}
      >
        {grid.map((points) => (
          <g key={points}>
            <path class="mc-chart-grid" d={across(points)} />
            <text x={MARGIN.left - 6} y={y(points) + 3} text-anchor="end">
              {formatNumber(points)}
            </text>
          </g>
        ))}
        {rounds.map((round) => (
          <text key={round} x={x(round)} y={HEIGHT - 4} text-anchor="middle">
            {round % labelEvery === 0 && formatNumber(round)}
          </text>
        ))}
        <path class="mc-chart-target" d={across(target)} />
        <text x={MARGIN.left + 2} y={y(target) - 4}>
          {t`Target ${{ points: target }}`}
        </text>
        {lines.map((line, seat) => {
          const points = line.map((total, round) => `${x(round)} ${y(total)}`);
          return (
            <g key={seat} class="mc-chart-seat" style={ink(seat)}>
              <polyline points={points.join(" ")} />
              <path
                d={points
                  .slice(1)
                  .map((point) => `M${point}${MARKERS[seat]}`)
                  .join("")}
              />
            </g>
          );
        })}
      </svg>
      <table>
        <thead>
          <tr>
            <th scope="col">{t`Round`}</th>
            {players.map((_, seat) => (
              <th key={seat} scope="col">
                <svg class="mc-chart-seat" style={ink(seat)} viewBox="-6 -6 12 12" aria-hidden="true">
                  <path d={`M0 0${MARKERS[seat]}`} />
                </svg>
                <bdi>{seats[seat]?.name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((round) => (
            <ScoreRow
              key={round}
              name={formatNumber(round)}
              points={players.map(({ scores }) => scores[round - 1] ?? 0)}
            />
          ))}
        </tbody>
        <tfoot>
          <ScoreRow name={t`Total`} points={players.map(({ total }) => total)} />
        </tfoot>
      </table>
    </div>
  );
}

function ScoreRow({ name, points }: { readonly name: string; readonly points: readonly number[] }): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {points.map((each, seat) => (
        <td key={seat}>{formatPoints(each)}</td>
      ))}
    </tr>
  );
}
