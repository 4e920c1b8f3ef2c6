import { msg, select, t } from "@lingui/core/macro";
import { type CardId, parseCard } from "@matchtable/rules/deck";
import { placeName, wonderName } from "./trait-names.ts";

const A_WONDER = {
  legendary: msg`a Legendary`,
  messenger: msg`a Messenger`,
  guide: msg`a Guide`,
  gate: msg`a Gate`,
  shelter: msg`a Shelter`,
  offering: msg`an Offering`,
};

// Colour and symbol are chosen inside each message, so that a translation can make the one agree with the other.

/** All that the face shows, for a screen reader: "Red deer, Oldbridge". */
export function cardName(id: CardId): string {
  const card = parseCard(id);
  if (card.wonder) return t`${{ wonder: wonderName(card.wonder) }}, a Wonder`;
  const { colour, symbol } = card;
  return t`${select(colour, { red: "Red", blue: "Blue", yellow: "Yellow", other: "Green" })} ${select(symbol, { deer: "deer", fish: "fish", bird: "bird", tree: "tree", mountain: "mountain", sun: "sun", moon: "moon", other: "star" })}, ${{ place: placeName(card.place) }}`;
}

/** The card as it is named inside a sentence: "the red deer of Oldbridge". */
export function cardPhrase(id: CardId): string {
  const card = parseCard(id);
  if (card.wonder) return t(A_WONDER[card.wonder]);
  const { colour, symbol } = card;
  return t`the ${select(colour, { red: "red", blue: "blue", yellow: "yellow", other: "green" })} ${select(symbol, { deer: "deer", fish: "fish", bird: "bird", tree: "tree", mountain: "mountain", sun: "sun", moon: "moon", other: "star" })} of ${{ place: placeName(card.place) }}`;
}
