import type { Card } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import "./flashcard.css";

const FULL_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const LONG_WORD = /\S{15}/;

/** Long text gets a wider card and smaller type. */
export function cardClass({ side, text }: Card): string {
  const width = text.length + (text.match(FULL_WIDTH)?.length ?? 0);
  const length = width > 50 ? "long" : width > 18 || LONG_WORD.test(text) ? "medium" : "short";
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
