import { type CardId, parseCard } from "@matchtable/rules/deck";
import { cards as text } from "../../messages/cards.ts";

/** All that the face shows, for a screen reader. */
export function cardName(id: CardId): string {
  const card = parseCard(id);
  return card.wonder
    ? text.wonderCard(text.wonders[card.wonder])
    : text.placeCard(text.colours[card.colour], text.symbols[card.symbol], text.places[card.place]);
}

/** The card as it is named inside a sentence. */
export function cardPhrase(id: CardId): string {
  const card = parseCard(id);
  return card.wonder
    ? text.wonderPhrase(text.wonders[card.wonder])
    : text.placePhrase(text.colours[card.colour], text.symbols[card.symbol], text.places[card.place]);
}
