import { selectOrdinal } from "@lingui/core/macro";
import type { Result, Seat } from "@matchtable/rules";

/** From a result alone. Only a winner is first, since a tie-break or a resignation can outweigh a score. */
export function rankOf(seat: Seat, { scores, winners }: Result): number {
  if (winners.includes(seat)) return 1;
  const own = scores[seat] ?? 0;
  return 1 + Math.max(1, scores.filter((score, other) => winners.includes(other) || score > own).length);
}

export function placeText(rank: number): string {
  return selectOrdinal(rank, { one: "#st place", two: "#nd place", few: "#rd place", other: "#th place" });
}
