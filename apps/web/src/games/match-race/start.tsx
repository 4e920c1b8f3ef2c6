import { t } from "@lingui/core/macro";
import { COUNTDOWN_MS, type MatchRace, POINTS } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import { formatNumber } from "../../i18n/index.ts";
import { Button, useSecondsLeft } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";

export function GetReady({ view: { board, seat = -1 }, play, pending }: TableProps<MatchRace>): VNode {
  const ready = board.lanes[seat]?.ready;
  return (
    <section class="race-intro paper panel stack">
      <h2>{t`On your marks`}</h2>
      <p>{t`Tap each name and its meaning. Right first time scores ${{ first: POINTS.first }}, and later ${{ later: POINTS.later }}, so knowing beats guessing.`}</p>
      {play && (
        <Button
          kind="primary"
          size="large"
          aria-disabled={ready || pending}
          onClick={() => ready || play({ type: "ready" })}
        >
          {ready ? t`Waiting for the others…` : t`I’m ready`}
        </Button>
      )}
    </section>
  );
}

export function StartCountdown({ view: { board }, now }: TableProps<MatchRace>): VNode {
  const left = useSecondsLeft(board.startsAt, now) ?? 0;
  const shown = Math.max(1, Math.min(left, COUNTDOWN_MS / 1000));
  return (
    <p class="race-countdown" role="timer">
      <span key={shown}>{formatNumber(shown)}</span>
    </p>
  );
}
