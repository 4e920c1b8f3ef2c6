import { type Pair, shuffled } from "@matchtable/rules";
import type { BotSetup } from "./bot.ts";

type Side = keyof Pair;

/** The pairs that one bot knows. A match shows few of a large pack's cards, so each is looked up when it is first met. */
export class KnownPairs {
  readonly #pairs: Pair[];
  readonly #found = { name: new Map<string, string[]>(), meaning: new Map<string, string[]>() };

  /** It starts with a random `percent` of the pack. */
  constructor({ pack, random }: BotSetup, percent: number) {
    const pairs = shuffled(pack?.pairs ?? [], random);
    this.#pairs = pairs.slice(0, Math.round((pairs.length * percent) / 100));
  }

  learn(pair: Pair): void {
    this.#pairs.push(pair);
    this.#found.name.delete(pair.name);
    this.#found.meaning.delete(pair.meaning);
  }

  /** The other sides of the known pairs that have this text on this side. */
  partnersOf({ side, text }: { readonly side: Side; readonly text: string }): readonly string[] {
    let partners = this.#found[side].get(text);
    if (!partners) {
      const other = side === "name" ? "meaning" : "name";
      partners = this.#pairs.filter((pair) => pair[side] === text).map((pair) => pair[other]);
      this.#found[side].set(text, partners);
    }
    return partners;
  }
}
