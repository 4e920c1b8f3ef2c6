import { t } from "@lingui/core/macro";
import type { Lane, MatchRace } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Avatar, announce, Countdown, seatColour } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { progressText, Score } from "./lanes.tsx";

const WARNING_MS = 30_000;

export function TimeLeft({ view: { board }, paused, live, now }: TableProps<MatchRace>): VNode | null {
  const deadline = board.phase === "race" && !paused ? board.endsAt : undefined;
  useEffect(() => {
    const wait = deadline === undefined || !live ? 0 : deadline - WARNING_MS - now();
    if (wait <= 0) return;
    const timer = setTimeout(() => announce(t`Half a minute left.`), wait);
    return () => clearTimeout(timer);
  }, [deadline]);
  return deadline === undefined ? null : <Countdown deadline={deadline} now={now} />;
}

/** A player's own score and time, over one track that everyone shares: on a phone the cards need the rest. */
export function RaceBar(props: TableProps<MatchRace> & { readonly lane: Lane }): VNode {
  const { view, seats, lane } = props;
  const { board, seat: you = 0 } = view;
  const runOf = (seat: number): number => (board.lanes[seat]?.cleared ?? 0) / board.pairs;
  return (
    <div class="race-bar">
      <Score score={lane.score} />
      <span
        class="race-shared race-track"
        style={{ "--run": runOf(you), "--lane": seatColour(you) }}
        aria-hidden="true"
      >
        {seats.map((info, seat) => (
          <span key={seat} style={{ "--run": runOf(seat) }} data-you={seat === you || undefined}>
            <Avatar seat={seat} info={info} />
          </span>
        ))}
      </span>
      <span class="race-progress">{progressText(board, lane)}</span>
      <TimeLeft {...props} />
    </div>
  );
}
