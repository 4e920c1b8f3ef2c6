import type { Seat } from "../game.ts";
import type { Pair } from "../pack.ts";
import type { Draft } from "../transition.ts";
import type { MatchMastery, Misses } from "./types.ts";

/** Notes, for a player's review, the pairs of this match that `concerns` picks out. */
export function noteMisses(
  { state }: Draft<MatchMastery>,
  seat: Seat,
  kind: keyof Misses,
  concerns: (pair: Pair) => boolean,
): void {
  const misses = state.misses[seat] as Misses;
  const noted = [...misses[kind]];
  state.pairs.forEach((pair, index) => {
    if (concerns(pair) && !noted.includes(index)) noted.push(index);
  });
  if (noted.length > misses[kind].length)
    state.misses = state.misses.with(seat, { ...misses, [kind]: noted });
}
