import { t } from "@lingui/core/macro";
import type { Seat } from "@matchtable/rules";
import type { MatchRace } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import type { TableProps } from "../../stage/game-ui.ts";
import { CardSet } from "./card-set.tsx";
import { LastPair } from "./feedback.tsx";
import { Lanes } from "./lanes.tsx";
import { RaceBar, TimeLeft } from "./race-bar.tsx";
import { GetReady, StartCountdown } from "./start.tsx";
import "./table.css";

export function Table(props: TableProps<MatchRace>): VNode {
  const { view, seats, secrets } = props;
  const { board, seat, secret } = view;
  const lane = board.lanes[seat ?? -1];
  const noteOn = (each: Seat): VNode | undefined => secrets?.[each] && <LastPair secret={secrets[each]} />;
  const lanes = <Lanes board={board} seats={seats} you={seat} noteOn={noteOn} />;

  if (lane && secret?.names.length)
    return (
      <div class="race-table race-playing">
        <RaceBar {...props} lane={lane} />
        <CardSet {...props} secret={secret} />
        {seats.length > 1 && <div class="race-beside">{lanes}</div>}
      </div>
    );
  return (
    <div
      class="race-table race-watching"
      style={{ "--lanes": seats.length * (secrets ? 1.5 : 1) }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
      tabIndex={0}
    >
      {board.phase === "ready" && lane ? (
        <GetReady {...props} />
      ) : board.phase === "countdown" && !props.paused ? (
        <StartCountdown {...props} />
      ) : (
        <header class="race-heading">
          <h2>{headingOf(props)}</h2>
          <TimeLeft {...props} />
        </header>
      )}
      {lanes}
    </div>
  );
}

function headingOf({ view: { board, seat = -1 }, paused }: TableProps<MatchRace>): string {
  if (board.lanes[seat]?.doneAt !== undefined) return t`All cleared!`;
  if (board.phase === "over") return t`The race is over`;
  if (paused) return t`The race is paused`;
  return board.phase === "ready" ? t`On your marks` : t`The race is on`;
}
