import type { PairTry, Seat } from "../game.ts";
import { samePair } from "./cards.ts";
import type { Move } from "./moves.ts";
import { matchesOpenTo } from "./turn.ts";
import type { State } from "./types.ts";

/** The quiz is left out, since only tied leaders take it. */
export function triesOf(state: State, seat: Seat, move: Move): PairTry[] {
  if (move.type === "lay")
    return state.pairs.filter(matchesOpenTo(state, seat)).map((pair) => ({ ...pair, outcome: "passed" }));
  if (move.type !== "claim" && move.type !== "match") return [];
  const { name, meaning } = move;
  if (state.answers.some((answer) => samePair(answer, move))) return [{ name, meaning, outcome: "right" }];
  const pair = state.pairs.find((each) => each.name === name);
  return pair ? [{ ...pair, outcome: "wrong", chosen: meaning }] : [];
}
