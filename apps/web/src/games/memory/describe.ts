import type { Seat } from "@matchtable/rules";
import { BONUS_STAKES, type Event, MATCH_POINTS, MISMATCH_PENALTY } from "@matchtable/rules/memory";
import { cards } from "../../messages/cards.ts";
import { memory } from "../../messages/memory.ts";
import { cardPhrase } from "../../stage/cards/index.ts";
import type { Sound } from "../../stage/game-ui.ts";

const text = memory.events;

export function describe(event: Event, names: readonly string[], you?: Seat): string | undefined {
  const who = "seat" in event && event.seat !== you ? names[event.seat] : undefined;
  switch (event.type) {
    case "dealt":
      return text.dealt(event.size);
    case "preview":
      return text.preview;
    case "ready":
    case "begun":
    case "accepted":
    case "declined":
      return text[event.type](who);
    case "hint":
    case "peek":
      return text.looked(who, memory.controls[event.type]);
    case "matched":
      return text.matched(who, event.mode, MATCH_POINTS[event.mode]);
    case "missed":
      return event.alike.length > 0
        ? text.nearMiss(who, event.alike, event.mode, MISMATCH_PENALTY)
        : text.missed(who, MISMATCH_PENALTY);
    case "offered": {
      const { gain, risk } = BONUS_STAKES[event.nth];
      return text.offered(event.nth, cards.places[event.place], gain, risk);
    }
    case "bonusWon":
      return text.bonusWon(who, event.nth, cards.places[event.place], BONUS_STAKES[event.nth].gain);
    case "bonusLost":
      return text.bonusLost(who, event.nth, cards.places[event.place], BONUS_STAKES[event.nth].risk);
    case "cleared":
      return text.cleared(event.cards.map(cardPhrase));
    case "ended":
      return memory.endings[event.ending];
    case "flipped":
    case "mode":
    case "turnedBack":
      return undefined;
  }
}

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  dealt: "deal",
  preview: "deal",
  begun: "card",
  flipped: "card",
  matched: "score",
  bonusWon: "special",
  hint: "special",
  peek: "special",
  missed: "miss",
  bonusLost: "miss",
};

export function sound(event: Event): Sound | undefined {
  return SOUNDS[event.type];
}
