import { type Card, type CardId, COLOURS, parseCard } from "../deck.ts";
import type { Refusal } from "../refusal.ts";
import { refusal } from "./refusals.ts";

export const MELD_KINDS = [
  "mirror-pair",
  "symbol-set",
  "colour-set",
  "rainbow-set",
  "location-group",
  "wonder-set",
] as const;

export type MeldKind = (typeof MELD_KINDS)[number];

export interface MeldScore {
  readonly kind: MeldKind;
  readonly points: number;
}

export interface Meld extends MeldScore {
  /** In the order laid. */
  readonly cards: readonly CardId[];
}

export const SMALLEST: Readonly<Record<MeldKind, number>> = {
  "mirror-pair": 2,
  "symbol-set": 3,
  "colour-set": 5,
  "rainbow-set": 4,
  "location-group": 3,
  "wonder-set": 3,
};

/** What a meld of `size` cards scores. `wild` says that one of them is a Legendary standing in. */
export function meldPoints(kind: MeldKind, size: number, wild: boolean): number {
  const extra = size - SMALLEST[kind];
  switch (kind) {
    case "mirror-pair":
      return 10;
    case "symbol-set":
      return (wild ? 40 : 30) + 10 * extra;
    case "colour-set":
      return (wild ? 65 : 55) + 10 * extra;
    case "rainbow-set":
      return (wild ? 60 : 80) + 10 * extra;
    default:
      return 70 + 30 * extra;
  }
}

export function isLegendary(id: CardId): boolean {
  return parseCard(id).wonder === "legendary";
}

export function share(cards: readonly Card[], trait: "place" | "colour" | "symbol" | "wonder"): boolean {
  const first = cards[0]?.[trait];
  return first !== undefined && cards.every((card) => card[trait] === first);
}

/** The one kind that these cards could be, were there enough of them. `real` is those that are not Legendaries. */
function kindOf(cards: readonly Card[], real: readonly Card[]): MeldKind | undefined {
  const wilds = cards.length - real.length;
  if (share(cards, "wonder")) return "wonder-set";
  if (share(cards, "place")) return "location-group";
  if (wilds > 1) return undefined;
  if (cards.length === 2) return share(cards, "symbol") && share(cards, "colour") ? "mirror-pair" : undefined;
  if (!share(real, "symbol")) return share(real, "colour") ? "colour-set" : undefined;
  const colours = new Set(real.map((card) => card.colour)).size;
  return colours + wilds >= COLOURS.length ? "rainbow-set" : "symbol-set";
}

/** The meld that these cards make, if any. It takes ids or parsed cards, and throws for an unknown id. */
export function scoreMeld(given: readonly (Card | CardId)[]): MeldScore | undefined {
  const cards = given.map((card) => parseCard(typeof card === "string" ? card : card.id));
  const real = cards.filter((card) => card.wonder !== "legendary");
  const kind = kindOf(cards, real);
  if (!kind || cards.length < SMALLEST[kind] || new Set(cards).size < cards.length) return undefined;
  return { kind, points: meldPoints(kind, cards.length, real.length < cards.length) };
}

/** The meld that laying `cards` makes, alone or added to `onto`. */
export function layMeld(cards: readonly CardId[], onto?: Meld): Meld | Refusal {
  const all = onto ? [...onto.cards, ...cards] : cards;
  const score = scoreMeld(all);
  if (!onto) return score ? { ...score, cards } : refusal("not-a-meld");
  if (onto.kind === "mirror-pair") return refusal("pair-cannot-grow");
  const fits = score?.kind === onto.kind || (onto.kind === "symbol-set" && score?.kind === "rainbow-set");
  if (!score || !fits || cards.length === 0) return refusal("does-not-fit");
  // Refused in company too, where the other cards' points would only hide the loss.
  if (onto.kind === "rainbow-set" && cards.some(isLegendary)) return refusal("lowers-score");
  return { ...score, cards: all };
}
