import { t } from "@lingui/core/macro";
import { nextStarter, type Summary } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { andList } from "../../../i18n/index.ts";
import { Button, Countdown } from "../../../kit/index.ts";
import { namesOf } from "../../../stage/position.ts";
import { useShrinkToFit } from "../../../stage/use-shrink-to-fit.ts";
import { describeEnding } from "../history-lines.ts";
import type { WithMatch } from "../match-props.ts";
import { RoundTallies } from "./round-tallies.tsx";
import { ScoreChart } from "./score-chart.tsx";
import "./round-summary.css";

/** A panel and not a dialog, so that chat and the rules stay within reach while it waits. */
export function RoundSummary({ match, summary }: WithMatch & { readonly summary: Summary }): VNode {
  const { view, seats, awaiting, deadline, now, play } = match;
  const { board, seat } = view;
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useShrinkToFit(body);
  const names = namesOf(match);
  const starter = nextStarter(board);
  const tied = board.players.some(({ total }) => total >= board.target);
  const owed = play && seat !== undefined && awaiting.includes(seat);
  const readyLabel = match.skipLesson ? t`Finish the guided round` : t`Ready for the next round`;
  const people = awaiting.filter((other) => !seats[other]?.bot);

  useEffect(() => {
    if (play && !document.activeElement?.matches("input, textarea"))
      title.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="mc-summary-shade">
      <section class="mc-summary paper" aria-labelledby={titleId}>
        <div class="mc-summary-head">
          <h2 ref={title} id={titleId} tabIndex={-1}>
            {t`Round ${{ round: board.round }} scores`}
          </h2>
          <p>
            {describeEnding(summary.ending, { name: names[board.active] ?? "", mine: board.active === seat })}
          </p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
        <div ref={body} class="mc-summary-body" tabIndex={0}>
          <RoundTallies board={board} summary={summary} seats={seats} you={seat} />
          <ScoreChart board={board} seats={seats} />
        </div>
        {board.phase === "summary" && (
          <div class="mc-summary-foot">
            <p class="hint" hidden={match.skipLesson !== undefined}>
              {tied && t`The lead is tied, so there is another round.`}{" "}
              {starter === seat
                ? t`Furthest behind, and first to play next: you.`
                : t`Furthest behind, and first to play next: ${{ name: names[starter] ?? "" }}.`}
            </p>
            {deadline !== undefined && <Countdown deadline={deadline} now={now} />}
            {play ? (
              <Button
                kind={owed ? "primary" : "quiet"}
                aria-disabled={!owed}
                onClick={() => owed && play({ type: "ready" })}
              >
                {owed ? readyLabel : waitingFor(people, names)}
              </Button>
            ) : (
              match.live && <b>{match.paused ? t`The match is paused.` : waitingFor(people, names)}</b>
            )}
          </div>
        )}
      </section>
    </div>
  );
}

function waitingFor(people: readonly number[], names: readonly string[]): string {
  return people.length > 0
    ? t`Waiting for ${{ names: andList(people.map((seat) => names[seat] ?? "")) }}`
    : t`Shuffling…`;
}
