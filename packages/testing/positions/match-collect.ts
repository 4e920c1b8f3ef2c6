import { advance, heardBy, isRefusal, seatView, startMatch } from "@matchtable/rules";
import { DECK } from "@matchtable/rules/deck";
import { layMeld, matchCollect, without } from "@matchtable/rules/match-collect";

const NAMES = {
  deer: "oldbridge-red highcrag-blue greenfields-yellow winterwoods-green",
  deer2: "rainvale-red dawnharbour-blue emberpeak-yellow longsongsound-green",
};

/** Card ids from text. `deer:red` and `deer2:red` are the two red deer. */
export function cards(text = "") {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const [name, colour] = word.split(":");
    return colour ? cards(NAMES[name]).find((id) => id.endsWith(colour)) : word;
  });
}

export function deal(seats, options = {}, seed = 0) {
  const terms = { options: matchCollect.options.parse(options), seats, people: [] };
  return startMatch(matchCollect, terms, new Uint8Array(32).fill(seed), 0);
}

/** Moves as text: `meld a b > 0` adds to a meld, and `/` parts two lists of cards. */
function parseMove(text) {
  const [, type, rest, onto] = text.match(/^(\w+) ?([^>]*)(?:> (\d+))?$/);
  const [first, second] = rest.split("/").map((part) => cards(part));
  const [card, ...others] = first;
  const fields = {
    draw: { from: card },
    ask: { place: rest },
    meld: { cards: first, ...(onto && { onto: Number(onto) }) },
    messenger: { card, place: others[0] },
    keep: { cards: first, back: second },
    shelter: { card, take: others[0] },
    offering: { card, take: others, give: second },
    trade: { card, give: others },
  };
  return matchCollect.move.parse({ type, card, ...fields[type] });
}

/**
 * A position written as text, with seat 0 to move. A seat is `hand | meld | meld`, the pile's top card is last,
 * and the deck's is first. A deck that ends in `...` goes on with every card not named elsewhere.
 */
export function position({
  seats,
  pile = "",
  deck = "...",
  phase = "ask",
  options,
  totals = [],
  board,
  state,
}) {
  const start = deal(seats.length, { youngest: 0, ...options });
  const parts = seats.map((seat) => seat.split("|").map((part) => cards(part)));
  const top = cards(deck.replace("...", ""));
  const named = [...parts.flat(2), ...cards(pile), ...top];
  const all = DECK.map(({ id }) => id);
  if (without(all, named).length !== all.length - named.length)
    throw new Error("A card is unknown or repeated.");
  const fullDeck = deck.endsWith("...") ? [...top, ...without(all, named)] : top;
  const players = parts.map(([hand, ...melds], seat) => ({
    ...start.state.board.players[seat],
    handSize: hand.length,
    melds: melds.map((meld) => layMeld(meld)),
    total: totals[seat] ?? 0,
  }));
  return new Position({
    ...start,
    state: {
      ...start.state,
      ...state,
      deck: fullDeck,
      secrets: parts.map(([hand]) => ({ hand, shown: [] })),
      board: { ...start.state.board, phase, players, pile: cards(pile), deckSize: fullDeck.length, ...board },
    },
  });
}

class Position {
  constructor(match) {
    this.match = match;
    this.board = match.state.board;
    this.deck = match.state.deck;
    this.hands = match.state.secrets.map(({ hand }) => hand);
    this.me = this.board.players[0];
    this.status = matchCollect.status(match.state);
  }

  #try(text, seat = this.status.awaiting?.[0] ?? 0) {
    return advance(this.match, { at: 0, seat, move: parseMove(text) });
  }

  /** Each move is made by the first seat awaited. */
  play(...moves) {
    return moves.reduce((before, text) => {
      const next = before.#try(text);
      if (isRefusal(next)) throw new Error(`"${text}" was refused: ${next.error.code}`);
      return new Position(next);
    }, this);
  }

  /** The refusal's code, or nothing for a legal move. */
  refusal(text, seat) {
    return this.#try(text, seat).error?.code;
  }

  view(seat = 0) {
    return seatView(matchCollect, this.match.state, seat);
  }

  heard(seat) {
    return this.match.events.map((told) => heardBy(told, seat));
  }
}
