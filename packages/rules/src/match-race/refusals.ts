import { catalogue } from "../refusal.ts";
import { IN_EVERY_GAME } from "../refusals.ts";

export const refusal = catalogue({
  ...IN_EVERY_GAME,
  "not-started.countdown": "The race starts after the countdown.",
  held: "Read the right meaning first. You can go on in a moment.",
  "all-cleared": "You have cleared all your pairs.",
  "not-in-front": "That card is not in front of you.",
});
