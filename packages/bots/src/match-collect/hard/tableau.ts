import { SYMBOLS } from "@matchtable/rules/deck";
import type { Meld } from "@matchtable/rules/match-collect";
import { colourOf, familyOf, LEGENDARY, numberOf, symbolOf } from "./card-numbers.ts";

interface SymbolSet {
  readonly size: number;
  /** A bit for each colour. */
  readonly colours: number;
  readonly wild: boolean;
  readonly points: number;
}

/** A player's melds, by how they can grow. The numbers are sets of bits. */
export interface Tableau {
  readonly symbolSets: readonly (SymbolSet | undefined)[];
  readonly rainbows: number;
  readonly colourSets: number;
  readonly familiesOfThree: number;
}

export function tableauOf(melds: readonly Meld[]): Tableau {
  const symbolSets: (SymbolSet | undefined)[] = SYMBOLS.map(() => undefined);
  const tableau = { symbolSets, rainbows: 0, colourSets: 0, familiesOfThree: 0 };
  for (const { kind, cards, points } of melds) {
    const real = cards.map(numberOf).filter((card) => familyOf(card) !== LEGENDARY);
    const model = real[0] ?? numberOf(cards[0] as string);
    const colours = real.reduce((bits, card) => bits | (1 << colourOf(card)), 0);
    if (kind === "symbol-set")
      symbolSets[symbolOf(model)] = { size: cards.length, colours, wild: real.length < cards.length, points };
    else if (kind === "rainbow-set") tableau.rainbows |= 1 << symbolOf(model);
    else if (kind === "colour-set") tableau.colourSets |= 1 << colourOf(model);
    else if (cards.length === 3) tableau.familiesOfThree |= 1 << familyOf(model);
  }
  return tableau;
}
