import { drawable, type Event } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { CardRow } from "../../../cards/index.ts";
import { cards } from "../../../messages/cards.ts";
import { table as text } from "../../../messages/match-collect.ts";
import { describe } from "../describe.ts";
import { namesAt, type SceneProps } from "../scene.ts";
import "./news.css";

const LINES = 2;

/** The latest moves in words. Screen readers hear them from the page's own announcer. */
export function News({ scene }: SceneProps): VNode {
  const { history, view } = scene;
  const names = namesAt(scene);
  const recent = history
    .slice(
      Math.max(
        0,
        history.findLastIndex(({ type }) => type === "dealt"),
      ),
    )
    .slice(-LINES);
  const lines = recent.flatMap((event) => describe(event, names, view.seat) ?? []);
  if (drawable(view.board) === 0 && !view.board.summary) lines.push(text.lastTurn);
  return (
    <div class="mc-news">
      {lines.slice(-LINES).map((line, index) => (
        <p key={`${index} ${line}`}>{line}</p>
      ))}
    </div>
  );
}

/** Who took which of the viewer's cards, and why. It stays until they next draw. */
export function Losses({ scene }: SceneProps): VNode | null {
  const { history, view, seats } = scene;
  const resets = (event: Event): boolean =>
    event.type === "dealt" || (event.type === "drew" && event.seat === view.seat);
  const losses = history.slice(history.findLastIndex(resets) + 1).flatMap((event) => {
    if (event.type !== "asked") return [];
    const given = event.gifts.find(({ seat }) => seat === view.seat)?.cards;
    return given ? [{ ...event, given }] : [];
  });
  if (losses.length === 0) return null;
  return (
    <div class="mc-note mc-losses paper" data-several={losses.length > 1 || undefined}>
      {losses.map(({ seat, place, free, given }) => (
        <p key={place}>
          <span>{text.lost(seats[seat]?.name ?? "", cards.places[place], free)}</span>
          <CardRow cards={given} shape="mini" />
        </p>
      ))}
    </div>
  );
}
