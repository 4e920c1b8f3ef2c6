import { t } from "@lingui/core/macro";
import type { Side } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import tick from "~icons/lucide/check";
import { Icon, listTarget, useArrowFocus } from "../../kit/index.ts";
import { CardText, cardClass } from "./flashcard.tsx";
import { type Shown, shown } from "./picks.ts";
import "./card-group.css";

interface CardGroupProps {
  readonly side: Side;
  readonly texts: readonly string[];
  readonly label: string;
  /** How many of the last cards have just arrived. */
  readonly fresh?: number;
  readonly picked?: string;
  onPick(card: Shown): void;
}

/** A picked card may have unfolded past the edge of its scroller. */
function bringIntoSight(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "nearest" });
}

/** Cards of one side, face up. They are one stop for Tab, and the arrow keys move among them. */
export function CardGroup({ side, texts, label, fresh = 0, picked, onPick }: CardGroupProps): VNode | null {
  const cards = shown(texts);
  const focus = useArrowFocus(
    cards.map(({ key }) => key),
    listTarget(cards.length),
  );
  if (cards.length === 0) return null;
  return (
    <div class="mm-group" role="toolbar" aria-label={label} onKeyDown={focus.onKeyDown}>
      {cards.map((card, index) => {
        const isFresh = index >= cards.length - fresh;
        return (
          <button
            key={card.key}
            type="button"
            class={`${cardClass({ side, text: card.text })} ${isFresh ? "mm-fresh" : ""}`}
            style={{ "--mm-tilt": `${((card.text.charCodeAt(0) + card.text.length) % 5) - 2}deg` }}
            aria-pressed={card.key === picked}
            aria-description={isFresh ? t({ message: "New", context: "card just drawn" }) : undefined}
            {...focus.propsAt(index)}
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
