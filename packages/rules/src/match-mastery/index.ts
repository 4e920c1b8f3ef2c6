export {
  type BySide,
  bySide,
  type Card,
  type Cards,
  countCards,
  listCards,
  NO_CARDS,
  opposite,
  pairOf,
  SIDES,
  type Side,
  samePair,
} from "./cards.ts";
export { matchMastery } from "./game.ts";
export { allows, check, handOf } from "./legal.ts";
export { ANSWER_LENGTH, type Move, type Options, PAIRS } from "./moves.ts";
export { QUIZ } from "./quiz.ts";
export { MATCHES_A_TURN, seatOnRight } from "./turn.ts";
export type * from "./types.ts";
