import { plural, t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import type { Board, Lane } from "@matchtable/rules/match-race";
import type { ComponentChildren, VNode } from "preact";
import { formatClock, formatNumber } from "../../i18n/index.ts";
import { Avatar, PlayerName, seatColour } from "../../kit/index.ts";
import "./lanes.css";

interface LanesProps {
  readonly board: Board;
  readonly seats: readonly SeatInfo[];
  readonly you?: Seat;
  /** Shown under a lane. */
  noteOn?(seat: Seat): ComponentChildren;
}

export function progressText(
  { phase, pairs, startsAt = 0 }: Board,
  { ready, cleared, doneAt }: Lane,
): string {
  if (phase === "ready") return ready ? t`Ready` : t`Not ready yet`;
  if (doneAt === undefined) return t`${cleared} of ${pairs}`;
  return t`Done in ${{ time: formatClock(Math.round((doneAt - startsAt) / 1000)) }}`;
}

export function Score({ score }: { readonly score: number }): VNode {
  return (
    <strong class="race-score">
      <span key={score} aria-hidden="true">
        {formatNumber(score)}
      </span>
      <span class="sr-only">{plural(score, { one: "# point", other: "# points" })}</span>
    </strong>
  );
}

/** A lane for each seat. They keep their order, so that the eye can follow one. */
export function Lanes({ board, seats, you, noteOn }: LanesProps): VNode {
  const top = Math.max(1, ...board.lanes.map(({ score }) => score));
  return (
    <ul class="race-lanes" aria-label={t`Lanes`}>
      {seats.map((info, seat) => {
        const lane = board.lanes[seat];
        if (!lane) return null;
        const style = { "--run": lane.cleared / board.pairs, "--lane": seatColour(seat) };
        return (
          <li key={seat} class="race-lane" style={style} data-leads={lane.score === top || undefined}>
            <span class="race-runner">
              <PlayerName name={info.name} resigned={info.resigned} />
              {seat === you && (
                <small> {t({ message: "(you)", comment: "After the reader's own name" })}</small>
              )}
            </span>
            <small class="race-progress">
              {progressText(board, info.bot ? { ...lane, ready: true } : lane)}
            </small>
            <span class="race-track">
              <Avatar seat={seat} info={info} />
            </span>
            <Score score={lane.score} />
            {noteOn?.(seat)}
          </li>
        );
      })}
    </ul>
  );
}
