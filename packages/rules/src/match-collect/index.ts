export { parseCard } from "../deck.ts";
export {
  askablePlaces,
  availableLays,
  cardsFrom,
  type Deed,
  drawable,
  GUIDE,
  OFFERING_TAKES,
  owedCard,
  placesHeld,
  whyNot,
} from "./allowed.ts";
export { check } from "./check.ts";
export { without } from "./draft.ts";
export type * from "./events.ts";
export { matchCollect, meldMove } from "./game.ts";
export {
  isLegendary,
  layMeld,
  MELD_KINDS,
  type Meld,
  type MeldKind,
  type MeldScore,
  meldPoints,
  SMALLEST,
  scoreMeld,
} from "./melds.ts";
export type * from "./moves.ts";
export * from "./near-melds.ts";
export { handSizeFor, LENGTHS, type Options, reshufflesAt, targetFor } from "./options.ts";
export { MAX_TURNS } from "./round.ts";
export { leaders, MAX_ROUNDS, nextStarter, POINTS, tally } from "./scoring.ts";
export * from "./suggestions.ts";
export * from "./types.ts";
