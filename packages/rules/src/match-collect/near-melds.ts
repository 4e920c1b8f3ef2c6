import {
  type CardId,
  type CardSymbol,
  COLOURS,
  type Colour,
  type Place,
  parseCard,
  type Wonder,
} from "../deck.ts";
import { type MeldKind, type MeldScore, meldPoints, SMALLEST, scoreMeld, share } from "./melds.ts";

/** `count` more cards with the traits given would make this meld. A Rainbow wants that many of `colours`. */
export interface Lack extends MeldScore {
  readonly count: number;
  readonly symbol?: CardSymbol;
  readonly colour?: Colour;
  readonly colours?: readonly Colour[];
  readonly place?: Place;
  readonly wonder?: Wonder;
}

/** The melds that a selection falls short of, nearest first. A Symbol Set lacks its Rainbow. */
export function lacking(selection: readonly CardId[]): Lack[] {
  const cards = selection.map(parseCard);
  const real = cards.filter((card) => card.wonder !== "legendary");
  const wilds = cards.length - real.length;
  const { place, wonder, symbol, colour } = real[0] ?? cards[0] ?? {};
  const lacks: Lack[] = [];
  const lack = (kind: MeldKind, traits: Partial<Lack>, count = SMALLEST[kind] - cards.length): void => {
    if (count > 0)
      lacks.push({ kind, count, points: meldPoints(kind, cards.length + count, wilds > 0), ...traits });
  };
  if (share(cards, "wonder")) lack("wonder-set", { wonder });
  if (share(cards, "place")) lack("location-group", { place });
  if (share(cards, "symbol")) lack("mirror-pair", { symbol, colour });
  if (wilds <= 1 && share(real, "colour")) lack("colour-set", { colour });
  if (wilds <= 1 && share(real, "symbol") && scoreMeld(cards)?.kind !== "rainbow-set") {
    const colours = COLOURS.filter((each) => !real.some((card) => card.colour === each));
    lack("symbol-set", { symbol });
    lack("rainbow-set", { symbol, colours }, colours.length - wilds);
  }
  return lacks.sort((a, b) => a.count - b.count || b.points - a.points);
}
