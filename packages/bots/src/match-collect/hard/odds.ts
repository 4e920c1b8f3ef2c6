import { COLOURS, DECK, type Place, SYMBOLS } from "@matchtable/rules/deck";
import { cardsFrom, type PlayerView } from "@matchtable/rules/match-collect";
import { faceUp } from "../usefulness.ts";
import type { CardMemory } from "./card-memory.ts";
import { add, at, colourOf, FAMILIES, faceOf, familyOf, numberOf, symbolOf } from "./card-numbers.ts";

/** Where the cards that a seat cannot see are likely to be. */
export interface Odds {
  /** By card: its chance of being in the deck, where 1 is that of a card about which nothing is known. */
  readonly live: Float64Array;
  /** By card: its chance of being in an opponent's hand. */
  readonly held: Float64Array;
  /** Sums of `live`: the outs of each group. */
  readonly faces: Float64Array;
  readonly symbols: Float64Array;
  readonly colours: Float64Array;
  readonly families: Float64Array;
  /** Sums of `held`: what naming each place would bring. */
  readonly askable: Float64Array;
  /** By seat: the cards known to be in that hand. */
  readonly known: readonly number[][];
}

const ASKER_HOLDS = 2;
const IDS = DECK.map((card) => card.id);

/** Counts a card into the sums, or with a `sign` of -1 out of them. */
export function count(odds: Odds, card: number, sign: number): void {
  const live = sign * at(odds.live, card);
  add(odds.families, familyOf(card), live);
  add(odds.askable, familyOf(card), sign * at(odds.held, card));
  if (symbolOf(card) < 0) return;
  add(odds.faces, faceOf(symbolOf(card), colourOf(card)), live);
  add(odds.symbols, symbolOf(card), live);
  add(odds.colours, colourOf(card), live);
}

export function oddsFor({ board, seat, secret }: PlayerView, memory: CardMemory): Odds {
  const odds: Odds = {
    live: new Float64Array(DECK.length).fill(1),
    held: new Float64Array(DECK.length),
    faces: new Float64Array(SYMBOLS.length * COLOURS.length),
    symbols: new Float64Array(SYMBOLS.length),
    colours: new Float64Array(COLOURS.length),
    families: new Float64Array(FAMILIES),
    askable: new Float64Array(FAMILIES),
    known: board.players.map(() => []),
  };
  const { live, held, known } = odds;
  for (const id of [...faceUp(board), ...secret.hand, ...secret.shown, ...memory.top]) live[numberOf(id)] = 0;
  for (const [id, holder] of memory.holders) {
    const card = numberOf(id);
    if (holder === seat || !live[card]) continue;
    known[holder]?.push(card);
    [live[card], held[card]] = [0, 1];
  }

  const unseen = IDS.filter((_, card) => live[card]);
  const inHands = board.players.reduce((sum, { handSize }) => sum + handSize, 0) - secret.hand.length;
  const usual = (inHands - known.flat().length) / Math.max(1, unseen.length);
  for (const id of unseen) held[numberOf(id)] = usual;
  const revise = (place: Place, chance: (cards: number) => number): void => {
    const cards = cardsFrom(place, unseen).map(numberOf);
    for (const card of cards) {
      held[card] = Math.min(1, chance(cards.length));
      live[card] = Math.min(2, (1 - at(held, card)) / Math.max(0.1, 1 - usual));
    }
  };
  for (const [other, { asked }] of board.players.entries()) {
    if (other === seat || !asked) continue;
    // Whoever asked held two cards of the place, and still has those that have not turned up since.
    const turnedUp = cardsFrom(asked, IDS).length - cardsFrom(asked, unseen).length;
    const mine = cardsFrom(asked, secret.hand).length;
    revise(asked, (cards) => Math.max(usual / 2, (ASKER_HOLDS - turnedUp + mine) / cards));
  }
  for (const [place, drawn] of memory.drawnSince) revise(place, () => Math.min(usual, drawn / unseen.length));

  for (const card of IDS.keys()) count(odds, card, 1);
  return odds;
}
