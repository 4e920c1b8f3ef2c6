import type { Card } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import "./flashcard.css";

/** Long text is set smaller. */
export function cardClass({ side, text }: Card): string {
  const length = text.length > 60 ? "long" : text.length > 22 ? "medium" : "short";
  return `mm-card mm-${side} mm-${length}`;
}

export function CardText({ text }: { readonly text: string }): VNode {
  return (
    <span class="mm-text" dir="auto">
      {text}
    </span>
  );
}

/** A card that is only read. */
export function Flashcard(card: Card): VNode {
  return (
    <span class={cardClass(card)}>
      <CardText text={card.text} />
    </span>
  );
}
