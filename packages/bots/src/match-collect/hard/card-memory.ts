import type { Seat } from "@matchtable/rules";
import { type CardId, type Place, parseCard } from "@matchtable/rules/deck";
import type { Event } from "@matchtable/rules/match-collect";

/** What one seat can work out about this round's hidden cards from the events that it heard. */
export class CardMemory {
  readonly holders = new Map<CardId, Seat>();
  /** What this seat's Guide put back, while it is still on top of the deck. */
  top: CardId[] = [];
  /** For each place that this seat has asked for, how many cards its opponents have drawn since. */
  readonly drawnSince = new Map<Place, number>();
  readonly #seat: Seat;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  hear(events: readonly Event[]): this {
    for (const event of events) this.#hear(event);
    return this;
  }

  #hear(event: Event): void {
    switch (event.type) {
      case "dealt":
        this.holders.clear();
        this.drawnSince.clear();
        this.top = [];
        break;
      case "drew":
        if (event.from === "deck") this.#leftDeck(event.seat, 1);
        else if (event.card) this.#holds(event.seat, [event.card]);
        break;
      case "traded":
        this.#leftDeck(event.seat, event.count);
        break;
      case "kept":
        this.top = [];
        this.#leftDeck(event.seat, event.count);
        this.top = [...(event.back ?? [])];
        break;
      case "asked":
        for (const id of this.holders.keys())
          if (parseCard(id).place === event.place) this.holders.set(id, event.seat);
        for (const gift of event.gifts) this.#holds(event.seat, gift.cards ?? []);
        if (event.seat === this.#seat) this.drawnSince.set(event.place, 0);
        break;
      case "retrieved":
      case "tookBack":
        this.#holds(event.seat, event.cards);
        break;
      case "melded":
      case "offered":
        for (const id of event.cards) this.holders.delete(id);
        break;
      case "played":
      case "discarded":
        this.holders.delete(event.card);
    }
  }

  #holds(seat: Seat, cards: readonly CardId[]): void {
    for (const id of cards) this.holders.set(id, seat);
  }

  #leftDeck(seat: Seat, count: number): void {
    this.#holds(seat, this.top.splice(0, count));
    if (seat !== this.#seat)
      for (const [place, drawn] of this.drawnSince) this.drawnSince.set(place, drawn + count);
  }
}
