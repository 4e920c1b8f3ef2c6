import { type Card, type CardId, parseCard } from "../deck.ts";
import { isRefusal } from "../refusal.ts";
import { isLegendary, layMeld, type Meld, type MeldScore, SMALLEST } from "./melds.ts";

/** A meld move and what it makes. `points` is the whole meld's; `onto` is absent for a new meld. */
export interface Lay extends MeldScore {
  readonly cards: readonly CardId[];
  readonly onto?: number;
  readonly gain: number;
}

const byGain = (a: Lay, b: Lay): number => b.gain - a.gain || a.cards.length - b.cards.length;

/** What these cards make as a new meld, or added to the meld at `onto`. */
export function layOf(cards: readonly CardId[], melds: readonly Meld[], onto?: number): Lay | undefined {
  const base = onto === undefined ? undefined : melds[onto];
  const meld = layMeld(cards, base);
  if (isRefusal(meld)) return undefined;
  const { kind, points } = meld;
  return base
    ? { cards, onto, kind, points, gain: points - base.points }
    : { cards, kind, points, gain: points };
}

/** Every way to lay exactly this selection, as a new meld or an addition, best first. */
export function laysOf(cards: readonly CardId[], melds: readonly Meld[]): Lay[] {
  return [undefined, ...melds.keys()].flatMap((onto) => layOf(cards, melds, onto) ?? []).sort(byGain);
}

/** The hand's cards by what they share, leaving out groups smaller than `least`. */
function groups(cards: readonly Card[], key: (card: Card) => string | undefined, least: number): CardId[][] {
  const found = new Map<string, CardId[]>();
  for (const card of cards) {
    const name = key(card);
    if (name !== undefined && !found.get(name)?.push(card.id)) found.set(name, [card.id]);
  }
  return [...found.values()].filter((group) => group.length >= least);
}

/** Puts one card of each colour ahead of the repeats, so that trimming a set keeps its Rainbow. */
function coloursFirst(ids: readonly CardId[]): CardId[] {
  const colours = ids.map((id) => parseCard(id).colour);
  const first = ids.filter((_, index) => colours.indexOf(colours[index]) === index);
  return [...first, ...ids.filter((id) => !first.includes(id))];
}

/**
 * The fullest new meld from each group in a hand and the fullest addition to each meld, with and without a
 * Legendary, best first. They may overlap. Each leaves a card to discard and, given `using`, holds that card.
 */
export function laysIn(hand: readonly CardId[], melds: readonly Meld[], using?: CardId): Lay[] {
  const ordered = using === undefined ? hand : [using, ...hand.filter((id) => id !== using)];
  const cards = ordered.map(parseCard);
  const legendary = ordered.find(isLegendary);
  const lays: Lay[] = [];
  const offer = (group: readonly CardId[], onto?: number): void => {
    const trimmed = group.length < hand.length ? group : coloursFirst(group).slice(0, -1);
    const lay = (using === undefined || trimmed.includes(using)) && layOf(trimmed, melds, onto);
    if (lay) lays.push(lay);
  };

  const help = legendary ? 1 : 0;
  const symbols = groups(cards, (card) => card.symbol, SMALLEST["mirror-pair"]);
  const colours = groups(cards, (card) => card.colour, SMALLEST["colour-set"] - help);
  for (const group of [...symbols, ...colours]) {
    if (group.length >= SMALLEST["symbol-set"]) offer(group);
    if (legendary) offer([legendary, ...group]);
  }
  for (const group of groups(cards, (card) => card.place ?? card.wonder, SMALLEST["location-group"]))
    offer(group);
  for (const group of symbols)
    for (const twins of groups(group.map(parseCard), (card) => card.colour, SMALLEST["mirror-pair"]))
      offer(twins);

  for (const [onto, meld] of melds.entries()) {
    const fitting = ordered.filter((id) => mayFit(id, meld) && layOf([id], melds, onto));
    const real = meld.kind === "wonder-set" ? fitting : fitting.filter((id) => !isLegendary(id));
    if (real.length > 0) offer(real, onto);
    if (legendary && real.length < fitting.length) offer([legendary, ...real], onto);
  }
  // Trimming can reach the same cards by two routes.
  const same = (a: Lay, b: Lay): boolean =>
    a.onto === b.onto && a.cards.length === b.cards.length && a.cards.every((id) => b.cards.includes(id));
  return lays.filter((lay, index) => lays.findIndex((other) => same(lay, other)) === index).sort(byGain);
}

/** A cheap first sieve: the card has something in common with each real card of the meld. */
function mayFit(id: CardId, meld: Meld): boolean {
  const card = parseCard(id);
  if (card.wonder === "legendary") return true;
  return meld.cards.every((otherId) => {
    const other = parseCard(otherId);
    if (other.wonder) return other.wonder === "legendary" || other.wonder === card.wonder;
    return other.symbol === card.symbol || other.colour === card.colour || other.place === card.place;
  });
}
