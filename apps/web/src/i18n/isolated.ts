import { direction, RIGHT_TO_LEFT_LETTER } from "./language.ts";

/** Left bare in a sentence that runs the other way, a name would swap places with the number or the name next to it. */
export function isolated(name: string): string {
  return direction.value === "rtl" || RIGHT_TO_LEFT_LETTER.test(name) ? `\u2068${name}\u2069` : name;
}
