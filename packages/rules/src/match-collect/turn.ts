import type { CardId, Place } from "../deck.ts";
import type { Seat } from "../game.ts";
import { announce, announceWithSecret, type Draft } from "../transition.ts";
import type { Event } from "./events.ts";
import { addToHand, changePlayer, removeFromHand, secretOf, takeFromDeck } from "./hands-and-deck.ts";
import { layMeld, type Meld } from "./melds.ts";
import { cardsFrom } from "./move-kinds.ts";
import type { MoveOf } from "./moves.ts";
import { endTurn } from "./round.ts";
import { type Laid, type MatchCollect, playerAt } from "./types.ts";

export function drawFromDeck(draft: Draft<MatchCollect>): void {
  const seat = draft.state.board.active;
  for (const card of takeFromDeck(draft, 1)) {
    addToHand(draft, seat, [card]);
    announceWithSecret(draft, { type: "drew", seat, from: "deck" }, { card });
  }
}

function openMelding({ state: { board } }: Draft<MatchCollect>): void {
  board.phase = playerAt(board, board.active).asked ? "meld" : "ask";
}

/** Nothing laid so far can be taken back. */
export function closeMelding(draft: Draft<MatchCollect>): void {
  if (draft.state.board.laid.length === 0) return;
  const { taken: _, ...board } = draft.state.board;
  draft.state.board = { ...board, laid: [] };
}

export function draw(draft: Draft<MatchCollect>, { from }: MoveOf<"draw">): void {
  const { board } = draft.state;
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
export function namePlace(draft: Draft<MatchCollect>, place: Place, free: boolean): boolean {
  const { active: seat, players } = draft.state.board;
  const gifts = players
    .map((_, step) => (seat + step) % players.length)
    .slice(1)
    .map((giver) => ({ seat: giver, cards: cardsFrom(place, secretOf(draft.state, giver).hand) }))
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
  announce(draft, heardBy(), only);
  return gifts.length > 0;
}

export function ask(draft: Draft<MatchCollect>, { place }: MoveOf<"ask">): void {
  changePlayer(draft, draft.state.board.active, { asked: place });
  namePlace(draft, place, true);
  openMelding(draft);
}

export function meld(draft: Draft<MatchCollect>, { cards, onto }: MoveOf<"meld">): void {
  const { board } = draft.state;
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

export function takeBack(draft: Draft<MatchCollect>): void {
  const { board } = draft.state;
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

export function discard(draft: Draft<MatchCollect>, { card }: MoveOf<"discard">): void {
  closeMelding(draft);
  const { board } = draft.state;
  const seat = board.active;
  removeFromHand(draft, seat, [card]);
  board.pile = [...board.pile, card];
  announce(draft, { type: "discarded", seat, card });
  endTurn(draft, (seat + 1) % board.players.length, playerAt(board, seat).handSize === 0);
}
