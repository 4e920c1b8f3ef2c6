import { t } from "@lingui/core/macro";
import type { Event } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { namesOf } from "../../../stage/position.ts";
import { describe } from "../history-lines.ts";
import type { WithMatch } from "../match-props.ts";
import "./notes.css";

const LINES = 2;

/** Several cards are counted and not named: they are on the table to be seen, and the history names them. */
function inBrief(event: Event): Event {
  if (event.type === "asked")
    return { ...event, gifts: event.gifts.map(({ seat, count }) => ({ seat, count })) };
  if (!("cards" in event) || !event.cards || event.cards.length < 2) return event;
  return { ...event, cards: undefined, count: event.cards.length } as Event;
}

/** The latest moves in words. Screen readers hear them from the page's own announcer. */
export function RecentMoves({ match }: WithMatch): VNode {
  const { history, view } = match;
  const names = namesOf(match);
  const recent = history
    .slice(
      Math.max(
        0,
        history.findLastIndex(({ type }) => type === "dealt"),
      ),
    )
    .slice(-LINES);
  const lines = recent.flatMap((event) => describe(inBrief(event), names, view.seat) ?? []);
  const { deckSize, reshuffle, phase, summary } = view.board;
  if (deckSize === 0 && !reshuffle && phase !== "guide" && !summary)
    lines.push(t`The deck has run out: this is the round's last turn.`);
  return (
    <div class="mc-recent">
      {lines.slice(-LINES).map((line, index) => (
        <p key={`${index} ${line}`}>{line}</p>
      ))}
    </div>
  );
}
