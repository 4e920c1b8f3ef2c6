import { pick, shuffled } from "@matchtable/rules";
import { PLACES, parseCard } from "@matchtable/rules/deck";
import {
  askablePlaces,
  availableLays,
  drawable,
  meldMove,
  whyNot,
  without,
} from "@matchtable/rules/match-collect";

function wonderMoves(view, card, random) {
  const { board, secret } = view;
  const { wonder } = parseCard(card);
  if (!wonder || whyNot(view, wonder)) return [];
  if (wonder === "messenger") return [{ type: wonder, card, place: pick(PLACES, random) }];
  if (wonder === "shelter")
    return [
      ...(whyNot(view, "shelterHand") ? [] : [{ type: wonder, card }]),
      ...(whyNot(view, "shelterCard") ? [] : [{ type: wonder, card, take: pick(board.pile, random) }]),
    ];
  if (wonder !== "offering") return [{ type: wonder, card }];
  const rest = without(secret.hand, [card]);
  const take = shuffled(board.pile, random).slice(0, random.below(3));
  return [
    { type: wonder, card, take, give: shuffled([...rest, ...take], random).slice(0, take.length) },
    { type: "trade", card, give: rest.slice(0, Math.min(drawable(board), random.below(rest.length + 1))) },
  ];
}

function offered(view, random) {
  const { hand, shown } = view.secret;
  const when = (deed, move) => (whyNot(view, deed) ? [] : [move()]);
  const order = shuffled(shown, random);
  return [
    ...when("ready", () => ({ type: "ready" })),
    ...when("draw", () => ({ type: "draw", from: "deck" })),
    ...when("takeDiscard", () => ({ type: "draw", from: "discard" })),
    ...askablePlaces(view).map((place) => ({ type: "ask", place })),
    ...availableLays(view).map(meldMove),
    ...when("takeBack", () => ({ type: "takeBack" })),
    ...hand.flatMap((card) => wonderMoves(view, card, random)),
    ...when("keep", () => ({ type: "keep", cards: order.slice(0, 2), back: order.slice(2) })),
    ...when("discard", () => ({ type: "discard", card: pick(hand, random) })),
  ];
}

const spec = {
  tables: [
    { seats: 2 },
    { seats: 3, options: { quickRounds: true, length: "shorter" } },
    { seats: 4, options: { length: "shorter" } },
    { seats: 4, options: { reshuffle: false, quickRounds: true, length: "shorter" } },
  ],
  offered,
  cards: ({ board, deck, secrets }) => [
    ...deck,
    ...board.pile,
    ...board.players.flatMap(({ melds, wonders }) => [...wonders, ...melds.flatMap(({ cards }) => cards)]),
    ...secrets.flatMap(({ hand, shown }) => [...hand, ...shown]),
  ],
  rearrange(state, viewer, random) {
    const isHidden = (seat) => seat !== viewer && !state.board.summary;
    const held = state.secrets.flatMap(({ hand, shown }, seat) =>
      isHidden(seat) ? [...hand, ...shown] : [],
    );
    const deck = shuffled([...state.deck, ...held], random);
    const secrets = state.secrets.map((secret, seat) =>
      isHidden(seat)
        ? { hand: deck.splice(0, secret.hand.length), shown: deck.splice(0, secret.shown.length) }
        : secret,
    );
    return { ...state, deck, secrets };
  },
};

export const specs = [spec];
