import type { Event } from "@matchtable/rules/match-mastery";
import type { Sound } from "../../stage/game-ui.ts";

const SOUNDS: { readonly [Type in Event["type"]]?: Sound } = {
  dealt: "deal",
  laid: "card",
  matched: "score",
  missed: "miss",
  reshuffled: "deal",
  tied: "special",
  asked: "card",
};

export function sound(event: Event): Sound | undefined {
  if (event.type === "marked") return event.right.length > 0 ? "score" : "miss";
  return SOUNDS[event.type];
}
