import type { CardId, Place } from "../deck.ts";
import type { Seat } from "../game.ts";
import { tell } from "../told.ts";
import { cardsFrom } from "./allowed.ts";
import {
  addToHand,
  announce,
  changePlayer,
  confide,
  type Draft,
  lift,
  removeFromHand,
  secretOf,
} from "./draft.ts";
import type { Event } from "./events.ts";
import { layMeld, type Meld } from "./melds.ts";
import type { MoveOf } from "./moves.ts";
import { endTurn } from "./round.ts";
import { type Laid, playerAt } from "./types.ts";

export function drawFromDeck(draft: Draft): void {
  const seat = draft.board.active;
  for (const card of lift(draft, 1)) {
    addToHand(draft, seat, [card]);
    confide(draft, { type: "drew", seat, from: "deck" }, { card });
  }
}

function openMelding({ board }: Draft): void {
  board.phase = playerAt(board, board.active).asked ? "meld" : "ask";
}

/** Nothing laid so far can be taken back. */
export function closeMelding(draft: Draft): void {
  if (draft.board.laid.length === 0) return;
  const { taken: _, ...board } = draft.board;
  draft.board = { ...board, laid: [] };
}

export function draw(draft: Draft, { from }: MoveOf<"draw">): void {
  const { board } = draft;
  if (from === "deck") {
    drawFromDeck(draft);
  } else {
    const card = board.pile.at(-1) as CardId;
    board.pile = board.pile.slice(0, -1);
    if (board.quickRounds) board.taken = card;
    addToHand(draft, board.active, [card]);
    announce(draft, { type: "drew", seat: board.active, from, card });
  }
  openMelding(draft);
}

/** Every opponent, clockwise, hands over their cards from a place. Says whether anyone had one. */
export function namePlace(draft: Draft, place: Place, free: boolean): boolean {
  const { active: seat, players } = draft.board;
  const gifts = players
    .map((_, step) => (seat + step) % players.length)
    .slice(1)
    .map((giver) => ({ seat: giver, cards: cardsFrom(place, secretOf(draft, giver).hand) }))
    .filter(({ cards }) => cards.length > 0);
  const heardBy = (listener?: Seat): Event => ({
    type: "asked",
    seat,
    place,
    free,
    gifts: gifts.map(({ seat: giver, cards }) => ({
      seat: giver,
      count: cards.length,
      ...(listener === seat || listener === giver ? { cards } : {}),
    })),
  });
  const only: Record<Seat, Event> = { [seat]: heardBy(seat) };
  for (const gift of gifts) {
    removeFromHand(draft, gift.seat, gift.cards);
    addToHand(draft, seat, gift.cards);
    only[gift.seat] = heardBy(gift.seat);
  }
  draft.events.push(tell(heardBy(), only));
  return gifts.length > 0;
}

export function ask(draft: Draft, { place }: MoveOf<"ask">): void {
  changePlayer(draft, draft.board.active, { asked: place });
  namePlace(draft, place, true);
  openMelding(draft);
}

export function meld(draft: Draft, { cards, onto }: MoveOf<"meld">): void {
  const { board } = draft;
  const seat = board.active;
  const { melds } = playerAt(board, seat);
  const index = onto ?? melds.length;
  const made = layMeld(cards, melds[index]) as Meld;
  const gain = made.points - (melds[index]?.points ?? 0);
  removeFromHand(draft, seat, cards);
  changePlayer(draft, seat, { melds: melds.toSpliced(index, 1, made) });
  board.laid = [...board.laid, { meld: index, count: cards.length }];
  board.phase = "meld";
  announce(draft, { type: "melded", seat, meld: index, cards, kind: made.kind, points: made.points, gain });
}

export function takeBack(draft: Draft): void {
  const { board } = draft;
  const seat = board.active;
  const { melds } = playerAt(board, seat);
  const { meld: index, count } = board.laid.at(-1) as Laid;
  const all = (melds[index] as Meld).cards;
  const [rest, cards] = [all.slice(0, -count), all.slice(-count)];
  changePlayer(draft, seat, {
    melds: rest.length > 0 ? melds.with(index, layMeld(rest) as Meld) : melds.slice(0, -1),
  });
  addToHand(draft, seat, cards);
  board.laid = board.laid.slice(0, -1);
  if (board.laid.length === 0) openMelding(draft);
  announce(draft, { type: "tookBack", seat, meld: index, cards });
}

export function discard(draft: Draft, { card }: MoveOf<"discard">): void {
  closeMelding(draft);
  const { board } = draft;
  const seat = board.active;
  removeFromHand(draft, seat, [card]);
  board.pile = [...board.pile, card];
  announce(draft, { type: "discarded", seat, card });
  endTurn(draft, (seat + 1) % board.players.length, playerAt(board, seat).handSize === 0);
}
