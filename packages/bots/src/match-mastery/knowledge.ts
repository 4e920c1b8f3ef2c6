import type { Pair } from "@matchtable/rules";
import { type Card, opposite, SIDES, samePair } from "@matchtable/rules/match-mastery";

/** The pairs that one bot knows, and the tries that it has seen fail. */
export class Knowledge {
  readonly #partners = { name: new Map<string, string[]>(), meaning: new Map<string, string[]>() };
  readonly #wrong: Pair[] = [];

  learn(pair: Pair): void {
    for (const side of SIDES) {
      const partners = this.#partners[side].get(pair[side]) ?? [];
      partners.push(pair[opposite(side)]);
      this.#partners[side].set(pair[side], partners);
    }
  }

  ruleOut(pair: Pair): void {
    this.#wrong.push(pair);
  }

  partnersOf({ side, text }: Card): readonly string[] {
    return this.#partners[side].get(text) ?? [];
  }

  /** Worth a guess: it knows neither card, and has not seen the two tried together. */
  isOpen(pair: Pair): boolean {
    return (
      SIDES.every((side) => !this.#partners[side].has(pair[side])) &&
      !this.#wrong.some((wrong) => samePair(wrong, pair))
    );
  }
}
