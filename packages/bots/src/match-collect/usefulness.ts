import { type CardId, PLACES, type Place, parseCard } from "@matchtable/rules/deck";
import {
  type Board,
  cardsFrom,
  laysIn,
  type Meld,
  type PlayerView,
  playerAt,
} from "@matchtable/rules/match-collect";
import { bestFirst } from "./ranking.ts";

const CARDS_IN_A_PLACE = 4;

/** The points that a card would let this hand lay. */
export function gainFrom(card: CardId, hand: readonly CardId[], melds: readonly Meld[]): number {
  return laysIn([...hand.filter((id) => id !== card), card], melds, card)[0]?.gain ?? 0;
}

/** A rule of thumb for how much a card is worth keeping beside these others. */
export function usefulness(id: CardId, hand: readonly CardId[], melds: readonly Meld[]): number {
  const card = parseCard(id);
  const gain = gainFrom(id, hand, melds);
  if (card.wonder) return gain + (card.wonder === "legendary" ? 30 : 15);
  const others = hand.filter((other) => other !== id).map(parseCard);
  const sharing = (trait: "place" | "symbol" | "colour"): number =>
    others.filter((other) => other[trait] === card[trait]).length;
  return gain + 8 * sharing("place") + 6 * sharing("symbol") + sharing("colour") ** 2;
}

export function leastUsefulFirst(
  cards: readonly CardId[],
  hand: readonly CardId[],
  melds: readonly Meld[],
): CardId[] {
  return bestFirst(cards, (id) => -usefulness(id, hand, melds));
}

export function meldsOf({ board, seat }: PlayerView): readonly Meld[] {
  return playerAt(board, seat).melds;
}

export function faceUp(board: Board): CardId[] {
  return board.pile.concat(
    ...board.players.flatMap(({ melds, wonders }) => [wonders, ...melds.map(({ cards }) => cards)]),
  );
}

/** Of the places with a card still out of sight, the one that the hand holds most of. */
export function bestPlace(
  board: Board,
  hand: readonly CardId[],
  places: readonly Place[] = PLACES,
): Place | undefined {
  if (places.length === 0) return undefined;
  const shown = faceUp(board);
  return places
    .map((place) => {
      const held = cardsFrom(place, hand).length;
      return { place, held, out: CARDS_IN_A_PLACE - held - cardsFrom(place, shown).length };
    })
    .filter(({ out }) => out > 0)
    .sort((a, b) => b.held - a.held || b.out - a.out)[0]?.place;
}
