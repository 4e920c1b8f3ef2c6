import type { Seat } from "@matchtable/rules";
import { type CardId, parseCard } from "@matchtable/rules/deck";
import type { Event } from "@matchtable/rules/match-collect";
import { cards } from "../../messages/cards.ts";
import { events as text, words } from "../../messages/match-collect.ts";
import { cardPhrase } from "../../stage/cards/index.ts";
import type { Sound } from "../../stage/game-ui.ts";
import { cardsPhrase } from "./phrases.ts";

/** The cards by name for those who saw them, and by number for everyone else. */
function seen({ count, cards: ids }: { readonly count: number; readonly cards?: readonly CardId[] }): string {
  return ids ? cardsPhrase(ids) : words.cards(count);
}

export function describe(event: Event, names: readonly string[], you?: Seat): string | undefined {
  const named = (seat: Seat, yours = text.youInside): string => (seat === you ? yours : (names[seat] ?? ""));
  const who = "seat" in event ? named(event.seat, text.you) : "";
  switch (event.type) {
    case "dealt":
      return text.dealt(event.round, named(event.starter));
    case "drew": {
      const card = event.card && cardPhrase(event.card);
      return event.from === "discard" && card ? text.took(who, card) : text.drew(who, card);
    }
    case "asked": {
      const gifts = event.gifts.map((gift) => text.gift(seen(gift), named(gift.seat)));
      return text.asked(who, cards.places[event.place], event.free, gifts);
    }
    case "melded":
      return event.gain === event.points
        ? text.melded(who, words.kinds[event.kind], event.points, cardsPhrase(event.cards))
        : text.added(who, cardsPhrase(event.cards), words.kinds[event.kind], event.gain, event.points);
    case "tookBack":
      return text.tookBack(who, cardsPhrase(event.cards));
    case "played":
      return parseCard(event.card).wonder === "gate"
        ? text.gate(who)
        : text.played(who, cardPhrase(event.card));
    case "looked":
      return text.looked(who, event.count);
    case "kept":
      return text.kept(who, seen(event), event.returned);
    case "sheltered":
      return text.sheltered(who);
    case "retrieved":
      return text.took(who, cardsPhrase(event.cards));
    case "offered":
      return text.offered(who, cardsPhrase(event.cards));
    case "traded":
      return text.traded(who, seen(event));
    case "discarded":
      return text.discarded(who, cardPhrase(event.card));
    case "reshuffled":
      return text.reshuffled(event.count);
    case "scored": {
      const scores = event.scores.map((score, seat) => `${named(seat)} ${words.points(score)}`);
      return text.scored(text.ending(event.ending, who), event.round, scores);
    }
    case "won":
      return text.won(event.winners.map((seat) => named(seat, text.you)));
    case "ready":
      return undefined;
  }
}

const SOUNDS: Readonly<Partial<Record<Event["type"], Sound>>> = {
  dealt: "deal",
  reshuffled: "deal",
  drew: "card",
  kept: "card",
  tookBack: "card",
  discarded: "card",
  melded: "score",
  scored: "score",
  played: "special",
};

export function sound(event: Event): Sound | undefined {
  if (event.type === "asked") return event.gifts.length > 0 ? "special" : "miss";
  return SOUNDS[event.type];
}
