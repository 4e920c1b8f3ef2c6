import { type CardId, type PlaceCard, parseCard } from "../deck.ts";
import { MODES, type Mode } from "./types.ts";

const TRAITS = { colour: "colour", symbol: "symbol", location: "place" } as const;

/** A Memory board holds no Wonders. */
export function faceOf(card: CardId): PlaceCard {
  return parseCard(card) as PlaceCard;
}

export function isMatch(first: CardId, second: CardId, mode: Mode): boolean {
  return faceOf(first)[TRAITS[mode]] === faceOf(second)[TRAITS[mode]];
}

/** The modes in which two cards match, the best paid last. */
export function alikeIn(first: CardId, second: CardId): Mode[] {
  return MODES.filter((mode) => isMatch(first, second, mode));
}

export function holdsMatch(cards: readonly CardId[]): boolean {
  return cards.some((first, index) =>
    cards.some((second, other) => other > index && MODES.some((mode) => isMatch(first, second, mode))),
  );
}
