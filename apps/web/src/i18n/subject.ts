import type { Seat } from "@matchtable/rules";

/** Who a sentence is about, for a `select`: many languages give each of these its own verb. */
export function subjectOf(
  seats: readonly Seat[],
  you: Seat | undefined,
): "you" | "someone" | "youAndOthers" | "other" {
  const included = you !== undefined && seats.includes(you);
  if (seats.length === 1) return included ? "you" : "someone";
  return included ? "youAndOthers" : "other";
}

/** The one person whom a sentence is about. `mine` is true when that is the reader. */
export interface Actor {
  readonly name: string;
  readonly mine: boolean;
}
