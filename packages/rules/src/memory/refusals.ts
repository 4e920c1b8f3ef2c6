import { catalogue } from "../refusal.ts";
import { IN_EVERY_GAME } from "../refusals.ts";

export const refusal = catalogue({
  ...IN_EVERY_GAME,
  "offer-open": "Accept or decline the bonus first.",
  "not-started.preview": "Play starts after the preview.",
  "cards-showing": "Wait until the cards have turned back.",
  "no-offer": "No bonus is on offer.",
  "no-such-slot": "The board has no such slot.",
  "slot-cleared": "That card has already been cleared.",
  "already-flipped": "That card is already face up.",
  "no-hints": "You have no Hints left.",
  "no-peeks": "You have no Peeks left.",
  "mid-attempt": "Hints and Peeks are used between attempts.",
});
