import { type CardId, type PlaceCard, parseCard, type WonderCard } from "@matchtable/rules/deck";
import type { VNode } from "preact";
import { placeArt, SYMBOL_ART, wonderArt } from "./art.ts";
import { cardName } from "./card-names.ts";
import { fit, widthOf } from "./name-width.ts";
import { colourLetter, placeName, shortPlaceName, wonderName } from "./trait-names.ts";
import "./card.css";
import "./shapes.css";
import "./small-names.css";
import "./borders.css";

/** `fanned` keeps every fact in the left half, `compact` suits a crowded grid, and `mini` has no words. A small card shortens its place's name. */
export type CardShape = "full" | "fanned" | "compact" | "mini";

interface CardFaceProps {
  readonly id: CardId;
  readonly shape?: CardShape;
  /** Hides the card from screen readers, where something around it gives its name. */
  readonly decorative?: boolean;
}

/** As wide as `--card-w`, or else as its parent. */
export function CardFace({ id, shape = "full", decorative }: CardFaceProps): VNode {
  const card = parseCard(id);
  return (
    <span
      class={`card card-${shape}`}
      data-card={id}
      role="img"
      aria-label={cardName(id)}
      aria-hidden={decorative}
    >
      {card.wonder ? <WonderFace card={card} /> : <PlaceFace card={card} />}
    </span>
  );
}

function PlaceFace({ card }: { readonly card: PlaceCard }): VNode {
  const name = placeName(card.place);
  const letter = colourLetter(card.colour);
  const short = shortPlaceName(card.place);
  return (
    <span class="card-border" data-border={card.colour}>
      <img class="card-picture" src={placeArt(card.place)} alt="" />
      <span
        class="card-name"
        data-text={name}
        data-short={short}
        data-long={widthOf(name) > 11 || undefined}
        style={{ "--fit": fit(name, 14), "--fit-short": fit(short, 6) }}
      />
      <img class="card-symbol" src={SYMBOL_ART[card.symbol]} alt="" />
      <span class="card-letter" data-text={letter} data-long={letter.length > 1 || undefined} />
    </span>
  );
}

function WonderFace({ card }: { readonly card: WonderCard }): VNode {
  const name = wonderName(card.wonder);
  return (
    <span class="card-border card-wonder" data-border={card.border}>
      <img class="card-picture" src={wonderArt(card.wonder)} alt="" />
      <span class="card-name" data-text={name} style={{ "--fit": fit(name, 9) }} />
      <img class="card-symbol" src={wonderArt(card.wonder)} alt="" />
    </span>
  );
}

export function CardBack({ shape = "full" }: { readonly shape?: CardShape }): VNode {
  return (
    <span class={`card card-${shape}`} aria-hidden="true">
      <span class="card-border card-back" />
    </span>
  );
}

interface CardRowProps {
  readonly cards: readonly CardId[];
  readonly shape?: CardShape;
}

export function CardRow({ cards, shape }: CardRowProps): VNode {
  return (
    <span class="card-row">
      {cards.map((id) => (
        <CardFace key={id} id={id} shape={shape} />
      ))}
    </span>
  );
}
