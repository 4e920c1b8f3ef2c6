import { PLACE_CARDS, PLACES, type Place } from "@matchtable/rules/deck";
import { at, numberOf } from "./card-numbers.ts";
import { featuresOf } from "./hand-features.ts";
import type { Prospect, Situation } from "./situation.ts";

/** What naming a place should bring: so many cards, and so many points to lay. */
export interface AskOutlook {
  readonly place: Place;
  readonly cards: number;
  readonly gain: number;
}

const UNLIKELY = 0.02;
const CARDS_OF_PLACE = PLACES.map((place) =>
  PLACE_CARDS.filter((card) => card.place === place).map(({ id }) => numberOf(id)),
);

export function cardsOfPlace(place: Place): number[] {
  return CARDS_OF_PLACE[PLACES.indexOf(place)] as number[];
}

/** Averages over each set of the place's cards that the opponents might hold. */
export function askOutlook({ odds }: Situation, { hand, tableau }: Prospect, place: Place): AskOutlook {
  let outcomes = [{ chance: 1, cards: hand }];
  let cards = 0;
  for (const card of cardsOfPlace(place)) {
    const held = at(odds.held, card);
    if (held === 0) continue;
    cards += held;
    outcomes = [
      ...outcomes.map(({ chance, cards }) => ({ chance: chance * (1 - held), cards })),
      ...outcomes.map(({ chance, cards }) => ({ chance: chance * held, cards: [...cards, card] })),
    ].filter(({ chance }) => chance > UNLIKELY);
  }
  const before = featuresOf(hand, tableau, odds).ready;
  const gains = outcomes.map(
    ({ chance, cards }) => chance * (featuresOf(cards, tableau, odds).ready - before),
  );
  return { place, cards, gain: gains.reduce((sum, gain) => sum + gain, 0) };
}
