import { pick, type Random, type SeatView, shuffled } from "@matchtable/rules";
import {
  allows,
  type Card,
  type Cards,
  handOf,
  listCards,
  type MatchMastery,
  type Move,
  matchMastery,
  opposite,
  pairOf,
  type QuizBoard,
} from "@matchtable/rules/match-mastery";
import type { Knowledge } from "./knowledge.ts";
import { happens, type Level } from "./levels.ts";

type PlayerView = SeatView<MatchMastery>;

export interface Mind {
  readonly level: Level;
  readonly knowledge: Knowledge;
  readonly random: Random;
}

export function choose(mind: Mind, view: PlayerView): Move {
  const { quiz } = view.board;
  const move = quiz ? answer(mind, quiz) : takeTurn(mind, view);
  // The fallback also covers a quiz master's seat: a bot cannot weigh a person's wording, so it passes.
  return move ?? matchMastery.fallback(view);
}

function takeTurn(mind: Mind, view: PlayerView): Move | undefined {
  const { level, knowledge, random } = mind;
  const { middle, claiming } = view.board;
  // Shuffled, so that the order of its plays says nothing about the order of its hand.
  const hand = shuffled(listCards(handOf(view.secret)), random);

  if (claiming && happens(level.notices, random)) {
    for (const card of listCards(middle)) {
      const partner = partnerAmong(knowledge, card, middle);
      if (partner !== undefined) return { type: "claim", ...pairOf(card, partner) };
    }
  }
  for (const card of hand) {
    const partner = partnerAmong(knowledge, card, middle);
    if (partner !== undefined) return { type: "match", side: card.side, ...pairOf(card, partner) };
  }

  const plans = happens(level.plans, random);
  const duplicate = plans && hand.find((card) => allows(view, { type: "duplicateShuffle", ...card }));
  if (duplicate) return { type: "duplicateShuffle", ...duplicate };

  // A card that it knows is worth keeping until its partner turns up.
  const spare = (plans && hand.find((card) => knowledge.partnersOf(card).length === 0)) || hand[0];
  if (!spare || !allows(view, { type: "lay", ...spare })) return undefined;
  return guess(mind, spare, middle) ?? { type: "lay", ...spare };
}

function partnerAmong(knowledge: Knowledge, card: Card, cards: Cards): string | undefined {
  return knowledge.partnersOf(card).find((partner) => cards[opposite(card.side)].includes(partner));
}

/** A wrong guess costs no more than laying the card, but a table of wild guesses is tiresome to follow. */
function guess({ knowledge, random }: Mind, card: Card, middle: Cards): Move | undefined {
  const open = middle[opposite(card.side)]
    .map((partner) => pairOf(card, partner))
    .filter((pair) => knowledge.isOpen(pair));
  if (open.length === 0 || random.below(open.length + 2) > 0) return undefined;
  return { type: "match", side: card.side, ...pick(open, random) };
}

function answer({ knowledge, random }: Mind, { stage, name, choices }: QuizBoard): Move | undefined {
  if (stage !== "answering") return undefined;
  const known = knowledge
    .partnersOf({ side: "name", text: name })
    .find((meaning) => choices.length === 0 || choices.includes(meaning));
  if (known !== undefined) return { type: "answer", text: known };
  if (choices.length === 0) return undefined;
  const open = choices.filter((meaning) => knowledge.isOpen({ name, meaning }));
  return { type: "answer", text: pick(open.length > 0 ? open : choices, random) };
}
