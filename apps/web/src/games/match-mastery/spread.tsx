import type { Side } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import tick from "~icons/lucide/check";
import { Icon } from "../../kit/index.ts";
import { mastery } from "../../messages/match-mastery.ts";
import { CardText, cardClass } from "./flashcard.tsx";
import { type Shown, shown } from "./picks.ts";
import "./spread.css";

interface SpreadProps {
  readonly side: Side;
  readonly texts: readonly string[];
  readonly label: string;
  /** How many of the last cards have just arrived. */
  readonly fresh?: number;
  readonly picked?: string;
  onPick(card: Shown): void;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const cards = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const to = cards.indexOf(event.target as HTMLButtonElement) + step;
  cards[Math.max(0, Math.min(cards.length - 1, to))]?.focus();
}

/** A picked card may have unfolded past the edge of its scroller. */
function bringIntoSight(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "nearest" });
}

/** Cards of one side, face up. They are one stop for Tab, and the arrow keys move among them. */
export function Spread({ side, texts, label, fresh = 0, picked, onPick }: SpreadProps): VNode | null {
  const [visited, setVisited] = useState<string>();
  const cards = shown(texts);
  const stop = cards.find(({ key }) => key === visited) ?? cards[0];
  if (!stop) return null;
  return (
    <div class="mm-spread" role="toolbar" aria-label={label} onKeyDown={moveFocus}>
      {cards.map((card, index) => {
        const isFresh = index >= cards.length - fresh;
        return (
          <button
            key={card.key}
            type="button"
            class={`${cardClass({ side, text: card.text })} ${isFresh ? "mm-fresh" : ""}`}
            style={{ "--mm-tilt": `${((card.text.charCodeAt(0) + card.text.length) % 5) - 2}deg` }}
            aria-pressed={card.key === picked}
            aria-description={isFresh ? mastery.table.fresh : undefined}
            tabIndex={card === stop ? 0 : -1}
            onFocus={() => setVisited(card.key)}
            ref={card.key === picked ? bringIntoSight : undefined}
            onClick={() => onPick(card)}
          >
            <CardText text={card.text} />
            {card.key === picked && <Icon svg={tick} class="mm-tick" />}
          </button>
        );
      })}
    </div>
  );
}
