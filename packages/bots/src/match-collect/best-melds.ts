import { type CardId, parseCard } from "@matchtable/rules/deck";
import { isLegendary, type Lay, layOf, type Meld, SMALLEST } from "@matchtable/rules/match-collect";

/** What a plan is worth besides its points, and a card that its first meld must use. */
export interface Aim {
  readonly perCard: number;
  readonly goingOut: number;
  readonly using?: CardId;
  /** The discard comes from elsewhere, so the whole hand may be laid. */
  readonly discardAside?: boolean;
}

/** A lay, with bits for the cards that it takes and the meld that it grows. */
interface LayBits {
  readonly lay: Lay;
  readonly cards: number;
  readonly meld: number;
}

interface Best {
  readonly worth: number;
  readonly lay?: Lay;
  readonly rest?: Best;
}

/** Cards are bits of a small integer. */
const MAX_CARDS = 30;
/** Past this many cards of one symbol or colour, the rest are taken or left together. */
const MAX_GROUP = 7;
/** Past this many partial hands the search finishes greedily, so that no hand can stall a server. */
const MAX_SEARCHED = 1000;
const MORE_THAN_ANY_HAND = 1000;
const TRAITS = ["symbol", "colour", "place", "wonder"] as const;
const TRAIT_OF = {
  "symbol-set": "symbol",
  "rainbow-set": "symbol",
  "colour-set": "colour",
  "location-group": "place",
  "wonder-set": "wonder",
  "mirror-pair": undefined,
} as const;

export function gainOf(lays: readonly Lay[]): number {
  return lays.reduce((sum, lay) => sum + lay.gain, 0);
}

export function cardsOf(lays: readonly Lay[]): CardId[] {
  return lays.flatMap((lay) => lay.cards);
}

function subsets(group: readonly CardId[]): CardId[][] {
  const parts = [...group.slice(0, MAX_GROUP).map((id) => [id]), group.slice(MAX_GROUP)];
  let all: CardId[][] = [[]];
  for (const part of parts) if (part.length > 0) all = all.concat(all.map((subset) => subset.concat(part)));
  return all;
}

/** Every new meld and every addition, where the rules' `laysIn` gives only the fullest. */
function everyLay(hand: readonly CardId[], melds: readonly Meld[]): Lay[] {
  const legendaries = hand.filter(isLegendary);
  const lays: Lay[] = [];
  const explore = (trait: (typeof TRAITS)[number], group: readonly CardId[], onto?: number): void => {
    const wilds = trait === "symbol" || trait === "colour" ? legendaries : [];
    const smallest =
      SMALLEST[trait === "symbol" ? "mirror-pair" : trait === "colour" ? "colour-set" : "wonder-set"];
    const least = onto === undefined ? smallest : 1;
    if (group.length + Math.min(1, wilds.length) < least) return;
    for (const subset of subsets(group)) {
      const plain = subset.length >= least && layOf(subset, melds, onto);
      if (plain) lays.push(plain);
      const wild = wilds[0] && subset.length + 1 >= least && layOf([...subset, wilds[0]], melds, onto);
      if (wild) for (const id of wilds) lays.push({ ...wild, cards: [...subset, id] });
    }
  };
  for (const trait of TRAITS) {
    const groups = new Map<string | undefined, CardId[]>();
    for (const id of hand) {
      const key = parseCard(id)[trait];
      if (key && !groups.get(key)?.push(id)) groups.set(key, [id]);
    }
    for (const group of groups.values()) explore(trait, group);
    for (const [onto, { kind, cards }] of melds.entries()) {
      if (TRAIT_OF[kind] !== trait) continue;
      const model = cards.find((id) => !isLegendary(id)) ?? (cards[0] as CardId);
      explore(trait, groups.get(parseCard(model)[trait]) ?? [], onto);
    }
  }
  return lays;
}

/** The meld moves, in a playable order, that are worth most while leaving a card to discard. */
export function bestMelds(fullHand: readonly CardId[], melds: readonly Meld[], aim: Aim): Lay[] {
  const hand = fullHand.slice(-MAX_CARDS);
  const bitOf = (id: CardId): number => 1 << hand.indexOf(id);
  const owed = aim.using === undefined ? 0 : bitOf(aim.using);
  const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

  const byFirstCard: LayBits[][] = hand.map(() => []);
  let useful = 0;
  for (const lay of everyLay(hand, melds).sort((a, b) => b.gain - a.gain)) {
    const cards = lay.cards.reduce((bits, id) => bits | bitOf(id), 0);
    byFirstCard[lowest(cards)]?.push({ lay, cards, meld: lay.onto === undefined ? 0 : 1 << lay.onto });
    useful |= cards;
  }

  const memos: Map<number, Best>[] = [];
  let searched = 0;
  const settlesFor = (best: Best): boolean => searched >= MAX_SEARCHED && best.worth > -Infinity;
  // `left` counts the cards passed over, up to two: none is illegal, and one goes out.
  const search = (cards: number, grown: number, left: number): Best => {
    if (cards === 0) return { worth: left === 0 ? -Infinity : left === 1 ? aim.goingOut : 0 };
    const memo = memos[grown * 3 + left] ?? new Map<number, Best>();
    memos[grown * 3 + left] = memo;
    const known = memo.get(cards);
    if (known) return known;
    searched++;
    let best: Best = { worth: -Infinity };
    for (const { lay, cards: taken, meld } of byFirstCard[lowest(cards)] ?? []) {
      if (settlesFor(best)) break;
      if ((taken & cards) !== taken || meld & grown) continue;
      const rest = search(cards ^ taken, grown | meld, left);
      const worth = lay.gain + aim.perCard * lay.cards.length + rest.worth;
      if (worth > best.worth) best = { worth, lay, rest };
    }
    if (!settlesFor(best) && (cards & -cards) !== owed) {
      const passed = search(cards & (cards - 1), grown, Math.min(2, left + 1));
      if (passed.worth > best.worth) best = passed;
    }
    memo.set(cards, best);
    return best;
  };

  const useless =
    Number(aim.discardAside ?? 0) + fullHand.length - hand.filter((id) => useful & bitOf(id)).length;
  const lays: Lay[] = [];
  for (let step: Best | undefined = search(useful, 0, Math.min(2, useless)); step?.lay; step = step.rest) {
    if (aim.using && step.lay.cards.includes(aim.using)) lays.unshift(step.lay);
    else lays.push(step.lay);
  }
  return lays;
}

/** The melds that score most from a hand, with no thought for what is left. */
export function richestMelds(hand: readonly CardId[], melds: readonly Meld[], discardAside = false): Lay[] {
  return bestMelds(hand, melds, { perCard: 0, goingOut: 0, discardAside });
}

export function bestGain(hand: readonly CardId[], melds: readonly Meld[], discardAside = false): number {
  return gainOf(richestMelds(hand, melds, discardAside));
}

/** Melds that leave just one card, if there are any. */
export function wayOut(hand: readonly CardId[], melds: readonly Meld[], using?: CardId): Lay[] | undefined {
  const lays = bestMelds(hand, melds, { perCard: 0, goingOut: MORE_THAN_ANY_HAND, using });
  return cardsOf(lays).length === hand.length - 1 ? lays : undefined;
}
