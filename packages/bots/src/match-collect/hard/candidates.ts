import { askablePlaces, GUIDE, meldMove, whyNot } from "@matchtable/rules/match-collect";
import { bestFirst, bestOf } from "../ranking.ts";
import { askOutlook } from "./ask-outlook.ts";
import type { CardMemory } from "./card-memory.ts";
import { at, idOf, less, numberOf, pairsOf } from "./card-numbers.ts";
import { count } from "./odds.ts";
import { afterLaying, plansFor } from "./plans.ts";
import type { Prospect, Situation } from "./situation.ts";
import type { Candidate, Judge } from "./value.ts";
import { shortlistsFor, wonderCandidates } from "./wonder-candidates.ts";

/** The moves worth weighing now, each with its value. */
export function candidatesIn(situation: Situation, judge: Judge, memory: CardMemory): Candidate[] {
  const { phase } = situation.view.board;
  if (phase === "draw") return draws(situation, judge, memory);
  if (phase === "guide") return keeps(situation, judge);
  return [...asks(situation, judge), ...plays(situation, judge)];
}

function draws({ view, now, odds }: Situation, judge: Judge, memory: CardMemory): Candidate[] {
  const holding = (card: number): number => judge({ ...now, hand: [...now.hand, card] });
  const top = view.board.pile.at(-1);
  if (!top || whyNot(view, "takeDiscard")) return [{ move: { type: "draw", from: "deck" }, value: 0 }];

  const taking = holding(numberOf(top));
  let [total, weight] = memory.top[0] ? [holding(numberOf(memory.top[0])), 1] : [0, 0];
  if (weight === 0)
    for (let card = 0; card < odds.live.length; card++) {
      const live = at(odds.live, card);
      if (live === 0) continue;
      count(odds, card, -1);
      total += live * holding(card);
      count(odds, card, 1);
      weight += live;
    }
  return [
    { move: { type: "draw", from: "deck" }, value: total / weight },
    { move: { type: "draw", from: "discard" }, value: taking },
  ];
}

function keeps({ view, now }: Situation, judge: Judge): Candidate[] {
  const shown = view.secret.shown.map(numberOf);
  return (shown.length < GUIDE.keeps ? [shown] : pairsOf(shown)).map((kept) => {
    const hand = [...now.hand, ...kept];
    // The next player draws the top card, so the better one goes beneath it.
    const back = bestFirst(less(shown, kept), (card) => -judge({ ...now, hand: [...hand, card] }));
    return {
      move: { type: "keep", cards: kept.map(idOf), back: back.map(idOf) },
      value: judge({ ...now, hand }),
    };
  });
}

function asks(situation: Situation, judge: Judge): Candidate[] {
  return askablePlaces(situation.view).flatMap((place) => {
    const { cards, gain } = askOutlook(situation, situation.now, place);
    const after: Prospect = { ...situation.now, stage: "ask", mayAsk: false, cards, gain };
    return cards > 0 ? [{ move: { type: "ask", place }, after, value: judge(after) }] : [];
  });
}

/** Each plan of melds is worth the best Wonder or discard that could follow it. */
function plays(situation: Situation, judge: Judge): Candidate[] {
  const shortlists = situation.view.board.phase === "discard" ? undefined : shortlistsFor(situation, judge);
  return plansFor(situation).flatMap((plan): Candidate[] => {
    const from = afterLaying(situation, plan);
    const discards = from.hand.map((thrown): Candidate => {
      const after: Prospect = { ...from, stage: "wait", hand: less(from.hand, [thrown]), thrown };
      return { move: { type: "discard", card: idOf(thrown) }, after, value: judge(after) };
    });
    const spare = bestFirst([...from.hand.keys()], (index) => discards[index]?.value ?? 0).map(
      (index) => from.hand[index] as number,
    );
    const endings = shortlists
      ? [...discards, ...wonderCandidates(situation, judge, from, spare, shortlists)]
      : discards;
    if (!plan[0]) return endings;
    const { value, after } = bestOf(endings);
    return [{ move: meldMove(plan[0]), value, goesOut: after?.stage === "wait" && after.hand.length === 0 }];
  });
}
