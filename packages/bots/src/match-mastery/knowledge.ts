import type { Pair } from "@matchtable/rules";
import { SIDES, samePair } from "@matchtable/rules/match-mastery";
import { KnownPairs } from "../known-pairs.ts";

/** The pairs that one bot knows, and the tries that it has seen fail. */
export class Knowledge extends KnownPairs {
  readonly #wrong: Pair[] = [];

  ruleOut(pair: Pair): void {
    this.#wrong.push(pair);
  }

  /** Worth a guess: it knows neither card, and has not seen the two tried together. */
  isOpen(pair: Pair): boolean {
    return (
      SIDES.every((side) => this.partnersOf({ side, text: pair[side] }).length === 0) &&
      !this.#wrong.some((wrong) => samePair(wrong, pair))
    );
  }
}
