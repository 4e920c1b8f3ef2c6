export { parseCard } from "../deck.ts";
export type * from "./events.ts";
export { matchCollect, meldMove } from "./game.ts";
export { without } from "./hands-and-deck.ts";
export { check } from "./legal.ts";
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
export type { MoveKind as Deed } from "./move-kinds.ts";
export * from "./move-kinds.ts";
export type * from "./moves.ts";
export * from "./near-melds.ts";
export { handSizeFor, LENGTHS, type Options, reshufflesAt, targetFor } from "./options.ts";
export * from "./possible-melds.ts";
export { MAX_TURNS } from "./round.ts";
export { leaders, MAX_ROUNDS, nextStarter, POINTS, tally } from "./scoring.ts";
export * from "./types.ts";
