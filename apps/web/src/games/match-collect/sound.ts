import type { Event } from "@matchtable/rules/match-collect";
import type { Sound } from "../../stage/game-ui.ts";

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
