import { advance, heardBy, isRefusal, seatView, startMatch } from "@matchtable/rules";
import { gameAt } from "@matchtable/rules/games";
import { matchMastery } from "@matchtable/rules/match-mastery";

// In these tests a capital letter is a name, and the same letter in lower case is its meaning.

export const lettered = (count = 26) =>
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(0, count)].map((name) => ({ name, meaning: name.toLowerCase() }));

export const numbered = (count) =>
  Array.from({ length: count }, (_, index) => ({ name: `name ${index}`, meaning: `meaning ${index}` }));

const sideOf = (text) => (text === text.toUpperCase() ? "name" : "meaning");

export function cards(letters) {
  const of = (side) => [...letters].filter((text) => sideOf(text) === side);
  return { name: of("name"), meaning: of("meaning") };
}

export const letters = ({ name, meaning }) => [...name, ...meaning].join("");

export const lay = (text) => ({ type: "lay", side: sideOf(text), text });
export const shuffle = (text) => ({ type: "duplicateShuffle", side: sideOf(text), text });
export const claim = (name, meaning) => ({ type: "claim", name, meaning });
export const answer = (text) => ({ type: "answer", text });
export const END = { type: "endTurn" };
export const PASS = { type: "pass" };

export function match(fromHand, inMiddle) {
  const side = sideOf(fromHand);
  return { type: "match", side, [side]: fromHand, [sideOf(inMiddle)]: inMiddle };
}

/** A match under test, with the moves checked as the table would. */
export class Position {
  now = 0;

  constructor({
    pairs = lettered(),
    seats = 2,
    people = [],
    options = {},
    key = 0,
    revision = matchMastery.revision,
  } = {}) {
    const terms = {
      options: matchMastery.options.parse(options),
      seats,
      people,
      pack: { title: "Test", pairs },
    };
    this.match = startMatch(gameAt("match-mastery", revision), terms, new Uint8Array(32).fill(key), 0);
  }

  get state() {
    return this.match.state;
  }

  get board() {
    return matchMastery.board(this.state);
  }

  get status() {
    return matchMastery.status(this.state);
  }

  view(seat) {
    return seatView(matchMastery, this.state, seat);
  }

  hand(seat) {
    return letters(this.state.hands[seat]);
  }

  heard(seat) {
    return this.match.events.map((told) => heardBy(told, seat));
  }

  /** The code of the refusal, or undefined if the move would be accepted. Changes nothing. */
  refusal(move, seat = this.status.awaiting[0]) {
    return advance(this.match, { at: this.now, seat, move }).error?.code;
  }

  play(move, seat = this.status.awaiting[0]) {
    return this.#take({ at: this.now, seat, move: matchMastery.move.parse(move) });
  }

  timeOut() {
    this.now = matchMastery.timer.due(this.state);
    return this.#take({ at: this.now, timer: true });
  }

  #take(action) {
    const next = advance(this.match, action);
    if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.error.code}`);
    this.match = next;
    return this;
  }
}

/** Seat 0 is to play. Each deck is written from the top down. */
export function position({ hands, middle = "", decks = "", scores = hands.map(() => 0), ...terms }) {
  const made = new Position({ ...terms, seats: hands.length });
  const layout = { hands: hands.map(cards), middle: cards(middle), decks: cards(decks), scores, active: 0 };
  made.match = { ...made.match, state: { ...made.state, ...layout } };
  return made;
}

/** The last card has just been laid, on these scores. */
export function ended(scores, terms = {}) {
  return position({ hands: scores.map((_, seat) => (seat === 0 ? "A" : "")), scores, ...terms }).play(
    lay("A"),
  );
}
