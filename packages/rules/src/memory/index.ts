export { elapsed } from "./clock.ts";
export { SHOW_MS } from "./durations.ts";
export { memory } from "./game.ts";
export { check, flippableSlots, isMidAttempt, whyNot } from "./legal.ts";
export { alikeIn, faceOf, isMatch } from "./matching.ts";
export * from "./scoring.ts";
export { RESOURCES } from "./setup.ts";
export * from "./types.ts";
export * from "./view.ts";
