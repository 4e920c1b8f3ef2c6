import { pick, shuffled } from "@matchtable/rules";
import {
  allows,
  bySide,
  handOf,
  listCards,
  matchMastery,
  opposite,
  pairOf,
  SIDES,
} from "@matchtable/rules/match-mastery";
import { numbered } from "@matchtable/testing/positions/match-mastery";
import { matchMasteryStrategy } from "../../src/match-mastery/index.ts";

const packOf = (pairs) => ({ title: "Test", pairs });
const tangled = numbered(12).map((_, index) => ({ name: `${index % 9}`, meaning: `${index % 4}` }));

function offered(view, random) {
  const { middle, quiz } = view.board;
  const hand = listCards(handOf(view.secret));
  const withAny = (card) => pairOf(card, pick([...middle[opposite(card.side)], "absent"], random));
  return [
    ...hand.map((card) => ({ type: "duplicateShuffle", ...card })),
    ...shuffled(hand, random)
      .slice(0, 2)
      .flatMap((card) => [
        { type: "lay", ...card },
        { type: "match", side: card.side, ...withAny(card) },
      ]),
    ...middle.name.slice(-1).map((text) => ({ type: "claim", ...withAny({ side: "name", text }) })),
    ...[...(quiz?.choices ?? []), "a guess"].map((text) => ({ type: "answer", text })),
    ...[true, false].map((right) => ({ type: "judge", right })),
    ...["endTurn", "ready", "pass"].map((type) => ({ type })),
  ].filter((move) => allows(view, move));
}

/** Deals the unseen cards afresh and, while the cards are in play, changes which name has which meaning. */
function rearrange(state, viewer, random) {
  const unseen = bySide((side) =>
    shuffled(
      [state.decks, ...state.hands.filter((_, seat) => seat !== viewer)].flatMap((pile) => pile[side]),
      random,
    ),
  );
  const refill = (pile) => bySide((side) => unseen[side].splice(0, pile[side].length));
  const hands = state.hands.map((hand, seat) => (seat === viewer ? hand : refill(hand)));
  const dealt = { ...state, hands, decks: refill(state.decks) };
  if (state.quiz) return { ...dealt, quiz: { ...state.quiz, unused: shuffled(state.quiz.unused, random) } };
  const others = shuffled(state.pairs, random);
  const pairs = state.pairs.map(({ name }, index) => ({ name, meaning: others[index].meaning }));
  return { ...dealt, pairs, answers: pairs };
}

/** Only lays cards, so that scores stay low and often tie. */
const tying = {
  create: (setup) => {
    const bot = matchMasteryStrategy.create(setup);
    return { choose: (view) => (view.board.quiz ? bot.choose(view) : matchMastery.fallback(view)) };
  },
};

const spec = {
  cards: ({ decks, hands, middle, collected }) =>
    SIDES.flatMap((side) =>
      [
        ...[decks, middle, ...hands].flatMap((pile) => pile[side]),
        ...collected.map((pair) => pair[side]),
      ].map((text) => `${side} ${text}`),
    ),
  offered,
  rearrange,
};

export const specs = [
  {
    ...spec,
    tables: [
      { seats: 2, pack: packOf(numbered(40)) },
      { seats: 8, pack: packOf(numbered(10)), people: [0, 1, 2] },
      { seats: 4, pack: packOf(tangled), people: [0, 1, 2, 3] },
    ],
  },
  {
    ...spec,
    title: "with many quizzes",
    strategy: tying,
    runs: 6,
    tables: [
      { seats: 3, pack: packOf(numbered(10)) },
      { seats: 8, pack: packOf(tangled), people: [0, 1, 2, 3, 4, 5, 6, 7] },
    ],
  },
];
