import { type CardId, DECK, type Place } from "@matchtable/rules/deck";
import { cardsFrom, type PlayerView, playerAt, without } from "@matchtable/rules/match-collect";
import { bestGain } from "./best-melds.ts";
import type { CardMemory } from "./hard/card-memory.ts";
import { faceUp } from "./usefulness.ts";

/**
 * The meld points that naming a place was expected to add, and its chance of a hit in whole percent.
 * Cards seen going into a hand are known; every other hidden card is as likely to be in one spot as another.
 */
export function askWorth(
  view: PlayerView,
  memory: CardMemory,
  place: Place,
): { points: number; chance: number } {
  const { board, seat, secret } = view;
  const { melds } = playerAt(board, seat);
  const known = [...memory.holders].flatMap(([id, holder]) => (holder === seat ? [] : [id]));
  const placed = [...faceUp(board), ...secret.hand, ...known, ...memory.top];
  const hidden = without(
    DECK.map(({ id }) => id),
    placed,
  );
  const inHands = hidden.length - (board.deckSize - memory.top.length);

  const certain = cardsFrom(place, known);
  let outcomes: { chance: number; cards: CardId[] }[] = [{ chance: 1, cards: [] }];
  for (const [index, id] of cardsFrom(place, hidden).entries())
    outcomes = outcomes.flatMap(({ chance, cards }) => {
      const held = (inHands - cards.length) / (hidden.length - index);
      return [
        { chance: chance * (1 - held), cards },
        { chance: chance * held, cards: [...cards, id] },
      ];
    });

  const before = bestGain(secret.hand, melds);
  let [points, hit] = [0, 0];
  for (const { chance, cards } of outcomes) {
    points += chance * (bestGain([...secret.hand, ...certain, ...cards], melds) - before);
    if (certain.length + cards.length > 0) hit += chance;
  }
  return { points: Math.round(points), chance: Math.round(100 * hit) };
}
