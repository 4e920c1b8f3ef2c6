import type { Seat } from "@matchtable/rules";
import type { CardId } from "@matchtable/rules/deck";
import type { Event } from "@matchtable/rules/match-collect";

/** A number is that seat's hand or, for a card that is on show there, its tableau. */
export type Spot = "deck" | "pile" | Seat;

/** With no `card` it moves face down. */
export interface CardMovement {
  readonly from: Spot;
  readonly to: Spot;
  readonly card?: CardId;
}

const RESHUFFLE_CARDS = 5;

function movements(from: Spot, to: Spot, cards: readonly CardId[] | number): CardMovement[] {
  if (typeof cards === "number") return Array.from({ length: cards }, () => ({ from, to }));
  return cards.map((card) => ({ from, to, card }));
}

/** `hands` is by seat: the cards, where the viewer can see them. */
export function movementsOf(event: Event, hands: readonly (readonly CardId[] | undefined)[]): CardMovement[] {
  switch (event.type) {
    case "dealt": {
      const round = (index: number): CardMovement[] =>
        hands.map((hand, to) => ({ from: "deck", to, card: hand?.[index] }));
      const dealt = Array.from({ length: event.handSize }, (_, index) => round(index));
      return [...dealt.flat(), ...movements("deck", "pile", [event.top])];
    }
    case "drew":
      return movements(event.from === "deck" ? "deck" : "pile", event.seat, event.card ? [event.card] : 1);
    case "asked":
      return event.gifts.flatMap((gift) => movements(gift.seat, event.seat, gift.cards ?? gift.count));
    case "melded":
    case "tookBack":
      return movements(event.seat, event.seat, event.cards);
    case "played":
      return movements(event.seat, event.seat, [event.card]);
    case "kept":
    case "traded":
      return movements("deck", event.seat, event.cards ?? event.count);
    case "retrieved":
      return movements("pile", event.seat, event.cards);
    case "offered":
      return movements(event.seat, "pile", event.cards);
    case "discarded":
      return movements(event.seat, "pile", [event.card]);
    case "reshuffled":
      return movements("pile", "deck", Math.min(event.count, RESHUFFLE_CARDS));
    default:
      return [];
  }
}
