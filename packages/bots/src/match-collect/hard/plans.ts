import {
  type Lay,
  layMeld,
  layOf,
  laysIn,
  type Meld,
  owedCard,
  POINTS,
  playerAt,
  without,
} from "@matchtable/rules/match-collect";
import { bestMelds, cardsOf, gainOf, wayOut } from "../best-melds.ts";
import { less, numberOf } from "./card-numbers.ts";
import type { Prospect, Situation } from "./situation.ts";
import { tableauOf } from "./tableau.ts";

/** A plan costs about the square of the hand, as every card is weighed as a discard. A large hand gets fewer. */
const MAX_WORK = 1200;
const MAX_LAYS_HELD = 4;
/** With so many cards left by the best melds, no other arrangement is looked for that would go out. */
const FAR_FROM_OUT = 6;

/** The sets of melds worth weighing: the best, the best with parts held back, and its rivals. The likeliest come first. */
export function plansFor({ view }: Situation): Lay[][] {
  const { board, seat, secret } = view;
  const { hand } = secret;
  const { melds } = playerAt(board, seat);
  const using = owedCard(board);
  const fullest = board.phase === "discard" ? [] : laysIn(hand, melds, using);
  if (fullest.length === 0) return [[]];

  const aim = { perCard: -POINTS.cardInHand, goingOut: 0, using };
  const best = bestMelds(hand, melds, aim);
  const left = hand.length - cardsOf(best).length;
  const out = (left > 1 && left < FAR_FROM_OUT && wayOut(hand, melds, using)) || best;
  let parts = [best];
  for (const held of best.slice(0, MAX_LAYS_HELD))
    parts = parts.concat(parts.map((part) => part.filter((lay) => lay !== held)));
  const trimmed = best.flatMap((lay, index) =>
    lay.cards.flatMap((id) => {
      const smaller = layOf(without(lay.cards, [id]), melds, lay.onto);
      return smaller ? [best.with(index, smaller)] : [];
    }),
  );

  const plans = new Map<string, Lay[]>();
  for (const plan of [best, out, [], ...parts, ...fullest.map((lay) => [lay]), ...trimmed])
    if (!using || plan[0]?.cards.includes(using))
      plans.set(plan.map(({ cards, onto }) => `${cards.toSorted()}>${onto}`).join(), plan);
  return [...plans.values()].slice(0, Math.max(3, MAX_WORK / hand.length ** 2));
}

export function afterLaying({ view, now }: Situation, plan: readonly Lay[]): Prospect {
  if (plan.length === 0) return now;
  const melds = [...playerAt(view.board, view.seat).melds];
  for (const { cards, onto = melds.length } of plan) melds[onto] = layMeld(cards, melds[onto]) as Meld;
  const hand = less(now.hand, cardsOf(plan).map(numberOf));
  return { ...now, hand, tableau: tableauOf(melds), banked: now.banked + gainOf(plan) };
}
