import type { Seat } from "@matchtable/rules";
import type { CardId } from "@matchtable/rules/deck";
import type { Event } from "@matchtable/rules/match-collect";

/** A number is that seat's hand or, for a card that is on show there, its tableau. */
export type Spot = "deck" | "pile" | Seat;

/** One card's journey. With no `card` it travels face down. */
export interface Trip {
  readonly from: Spot;
  readonly to: Spot;
  readonly card?: CardId;
}

const RESHUFFLE_CARDS = 5;

function trips(from: Spot, to: Spot, cards: readonly CardId[] | number): Trip[] {
  if (typeof cards === "number") return Array.from({ length: cards }, () => ({ from, to }));
  return cards.map((card) => ({ from, to, card }));
}

/** `hands` is by seat: the cards, where the viewer can see them. */
export function tripsOf(event: Event, hands: readonly (readonly CardId[] | undefined)[]): Trip[] {
  switch (event.type) {
    case "dealt": {
      const round = (index: number): Trip[] =>
        hands.map((hand, to) => ({ from: "deck", to, card: hand?.[index] }));
      const dealt = Array.from({ length: event.handSize }, (_, index) => round(index));
      return [...dealt.flat(), ...trips("deck", "pile", [event.top])];
    }
    case "drew":
      return trips(event.from === "deck" ? "deck" : "pile", event.seat, event.card ? [event.card] : 1);
    case "asked":
      return event.gifts.flatMap((gift) => trips(gift.seat, event.seat, gift.cards ?? gift.count));
    case "melded":
    case "tookBack":
      return trips(event.seat, event.seat, event.cards);
    case "played":
      return trips(event.seat, event.seat, [event.card]);
    case "kept":
    case "traded":
      return trips("deck", event.seat, event.cards ?? event.count);
    case "retrieved":
      return trips("pile", event.seat, event.cards);
    case "offered":
      return trips(event.seat, "pile", event.cards);
    case "discarded":
      return trips(event.seat, "pile", [event.card]);
    case "reshuffled":
      return trips("pile", "deck", Math.min(event.count, RESHUFFLE_CARDS));
    default:
      return [];
  }
}
