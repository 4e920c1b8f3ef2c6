import type { Card } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { CardWords } from "../../stage/card-words.tsx";
import { sizeClasses } from "./text-size.ts";
import "./flashcard.css";

export function cardClass({ side, text }: Card): string {
  return `mm-card mm-${side} ${sizeClasses(text)}`;
}

export function CardText({ text }: { readonly text: string }): VNode {
  return (
    <span class="mm-text" dir="auto">
      <CardWords text={text} />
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
