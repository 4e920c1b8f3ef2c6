import { nextStarter, type Summary } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { Button, Countdown } from "../../../kit/index.ts";
import { events, scores as text } from "../../../messages/match-collect.ts";
import { namesAt, type WithMatch } from "../match-props.ts";
import { RoundTallies } from "./round-tallies.tsx";
import { ScoreChart } from "./score-chart.tsx";
import "./round-summary.css";

/** A panel and not a dialog, so that chat and the rules stay within reach while it waits. */
export function RoundSummary({ match, summary }: WithMatch & { readonly summary: Summary }): VNode {
  const { view, seats, awaiting, deadline, now, play } = match;
  const { board, seat } = view;
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const names = namesAt(match);
  const nameOf = (other: number, yours: string): string => (other === seat ? yours : (names[other] ?? ""));
  const tied = board.players.some(({ total }) => total >= board.target);
  const owed = play && seat !== undefined && awaiting.includes(seat);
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
            {text.title(board.round)}
          </h2>
          <p>{events.ending(summary.ending, nameOf(board.active, events.you))}</p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
        <div class="mc-summary-body" tabIndex={0}>
          <RoundTallies board={board} summary={summary} seats={seats} you={seat} />
          <ScoreChart board={board} seats={seats} />
        </div>
        {board.phase === "summary" && (
          <div class="mc-summary-foot">
            <p class="hint">
              {tied && text.tied} {text.nextStarter(nameOf(nextStarter(board), events.youInside))}
            </p>
            {deadline !== undefined && <Countdown deadline={deadline} now={now} />}
            {play ? (
              <Button
                kind={owed ? "primary" : "quiet"}
                aria-disabled={!owed}
                onClick={() => owed && play({ type: "ready" })}
              >
                {owed ? text.ready : waitingFor(people, names)}
              </Button>
            ) : (
              match.live && <b>{waitingFor(people, names)}</b>
            )}
          </div>
        )}
      </section>
    </div>
  );
}

function waitingFor(people: readonly number[], names: readonly string[]): string {
  return people.length > 0 ? text.waitingFor(people.map((seat) => names[seat] ?? "")) : text.dealing;
}
