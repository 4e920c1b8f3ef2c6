export { COUNTDOWN_MS, HOLD_MS } from "./clock.ts";
export { matchRace } from "./game.ts";
export { check } from "./legal.ts";
export { type Move, type Options, PAIRS, SECONDS } from "./moves.ts";
export { POINTS } from "./pairing.ts";
export { SET } from "./sets.ts";
export type * from "./types.ts";
