import { catalogue } from "../refusal.ts";
import { IN_EVERY_GAME } from "../refusals.ts";

export const refusal = catalogue({
  ...IN_EVERY_GAME,
  "not-in-hand.card": "That card is not in your hand.",
  "not-in-middle": "That card is not in the middle.",
  "wrong-stage": "The quiz is not waiting for that.",
  "no-quiz": "There is no quiz.",
  "in-quiz": "The cards are all played, and the quiz is on.",
  "claims-closed": "Claims come before you play a card, and stop at a wrong one.",
  "already-matched": "No card is laid after a match.",
  "must-play": "Make a match or lay a card first.",
  "no-duplicate": "A duplicate shuffle needs both copies in your hand.",
  "deck-empty.duplicate": "That deck is empty.",
  "already-shuffled": "You have already shuffled that card back this turn.",
  "not-your-turn.quiz": "The quiz is not waiting for you.",
  "not-a-choice": "Pick one of the meanings offered.",
});
