import type { Seat } from "../game.ts";
import type { Pair } from "../pack.ts";
import type { Misses, State } from "./types.ts";

/** Notes, for a player's review, the pairs of this match that `concerns` picks out. */
export function noteMisses(
  state: State,
  seat: Seat,
  kind: keyof Misses,
  concerns: (pair: Pair) => boolean,
): State {
  const misses = state.misses[seat] as Misses;
  const noted = [...misses[kind]];
  state.pairs.forEach((pair, index) => {
    if (concerns(pair) && !noted.includes(index)) noted.push(index);
  });
  if (noted.length === misses[kind].length) return state;
  return { ...state, misses: state.misses.with(seat, { ...misses, [kind]: noted }) };
}
