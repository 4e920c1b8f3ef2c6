import { withoutReadings } from "@matchtable/rules";
import type { VNode } from "preact";
import { CardWords } from "../../stage/card-words.tsx";
import type { Side } from "./picks.ts";
import "./card.css";

/** A character or two of a script whose strokes are lost at the size of Latin letters. */
const GLYPHS = /^[^\p{ASCII}\p{sc=Latin}]{1,3}$/u;
const LENGTHS = { short: 14, medium: 36 };

export function sizeOf(text: string): string {
  const drawn = withoutReadings(text);
  if (GLYPHS.test(drawn)) return "glyph";
  return Object.entries(LENGTHS).find(([, most]) => drawn.length <= most)?.[0] ?? "long";
}

export function cardClass(side: Side, text: string): string {
  return `race-card race-${side} race-${sizeOf(text)}`;
}

export function CardText({ text }: { readonly text: string }): VNode {
  return (
    <span class="race-text" dir="auto" translate={false}>
      <CardWords text={text} />
    </span>
  );
}

/** A name beside its meaning, only to be read. */
export function PairCards({ name, meaning }: { readonly name: string; readonly meaning: string }): VNode {
  return (
    <span class="race-pair">
      <span class={cardClass("name", name)}>
        <CardText text={name} />
      </span>{" "}
      <span class={cardClass("meaning", meaning)}>
        <CardText text={meaning} />
      </span>
    </span>
  );
}
