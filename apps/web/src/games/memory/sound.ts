import type { Event } from "@matchtable/rules/memory";
import type { Sound } from "../../stage/game-ui.ts";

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
