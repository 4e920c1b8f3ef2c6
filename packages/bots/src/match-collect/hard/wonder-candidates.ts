import { type CardId, PLACES, type Place, parseCard, type Wonder } from "@matchtable/rules/deck";
import { check, drawable, type Move, POINTS } from "@matchtable/rules/match-collect";
import { bestFirst } from "../ranking.ts";
import { askOutlook } from "./ask-outlook.ts";
import { idOf, less, numberOf, pairsOf } from "./card-numbers.ts";
import { featuresOf } from "./hand-features.ts";
import type { Prospect, Situation } from "./situation.ts";
import type { Candidate, Judge } from "./value.ts";

const SHORTLIST = 3;
const MAX_TRADE = 7;
/** Roughly what one more card is worth, for ranking the places that a Messenger might name. */
const CARD_WORTH = 10;

/** The cards of the pile and the places most worth a look. They are ranked once for all of a move's plans. */
export interface Shortlists {
  readonly pile: readonly number[];
  readonly places: readonly Place[];
}

export function shortlistsFor(situation: Situation, judge: Judge): Shortlists {
  const { now, view } = situation;
  const has = (wonder: Wonder): boolean => view.secret.hand.some((id) => parseCard(id).wonder === wonder);
  const pile = has("shelter") || has("offering") ? view.board.pile.map(numberOf) : [];
  const promise = (place: Place): number => {
    const { cards, gain } = askOutlook(situation, now, place);
    return gain + CARD_WORTH * cards;
  };
  return {
    pile: bestFirst(pile, (card) => judge({ ...now, hand: [...now.hand, card] })).slice(0, SHORTLIST),
    places: bestFirst(has("messenger") ? PLACES : [], promise).slice(0, SHORTLIST),
  };
}

/** Roughly the points that these cards would add to what the hand can lay. */
function gainWith({ odds }: Situation, { hand, tableau }: Prospect, cards: readonly number[]): number {
  return featuresOf([...hand, ...cards], tableau, odds).ready - featuresOf(hand, tableau, odds).ready;
}

/** The Wonders that could be played from a prospect. `spare` is its hand, least useful card first. */
export function wonderCandidates(
  situation: Situation,
  judge: Judge,
  from: Prospect,
  spare: readonly number[],
  { pile, places }: Shortlists,
): Candidate[] {
  const { board, seat } = situation.view;
  const hand = from.hand.map(idOf);
  // Melds are taken as laid, which also settles any card owed in quick rounds.
  const view = { board: { ...board, taken: undefined }, seat, secret: { hand, shown: [] } };
  const candidates: Candidate[] = [];

  const consider = (card: CardId, wonder: Wonder): void => {
    const rest = less(spare, [numberOf(card)]);
    const played: Prospect = {
      ...from,
      stage: "discard",
      hand: rest,
      banked: from.banked + POINTS.playedWonder,
    };
    const weigh = (move: Move, change: Partial<Prospect>): void => {
      const after = { ...played, ...change };
      if (!check(view, move)) candidates.push({ move, after, value: judge(after) });
    };
    if (wonder === "gate") {
      const gain = gainWith(situation, played, board.pile.slice(-1).map(numberOf));
      weigh({ type: wonder, card }, { stage: wonder, gain });
    } else if (wonder === "guide") {
      weigh({ type: wonder, card }, { stage: wonder });
    } else if (wonder === "messenger") {
      for (const place of places) {
        const { cards, gain } = askOutlook(situation, played, place);
        weigh({ type: wonder, card, place }, { stage: wonder, cards, gain });
      }
    } else if (wonder === "shelter") {
      weigh({ type: wonder, card }, { sheltered: true });
      for (const take of pile) weigh({ type: wonder, card, take: idOf(take) }, { hand: [...rest, take] });
    } else if (wonder === "offering") {
      for (const take of [...pile.map((one) => [one]), ...pairsOf(pile)]) {
        const give = rest.slice(0, take.length);
        const move: Move = { type: wonder, card, take: take.map(idOf), give: give.map(idOf) };
        weigh(move, { hand: [...less(rest, give), ...take] });
      }
      weigh({ type: "trade", card, give: [] }, {});
      for (let cards = 1; cards <= Math.min(MAX_TRADE, rest.length, drawable(board)); cards++) {
        const give = rest.slice(0, cards).map(idOf);
        weigh({ type: "trade", card, give }, { stage: "trade", hand: rest.slice(cards), cards });
      }
    }
  };

  const byWonder = new Map(hand.map((id) => [parseCard(id).wonder, id]));
  for (const [wonder, card] of byWonder) if (wonder) consider(card, wonder);
  return candidates;
}
