import { isRefusal, seededRandom, shuffled } from "@matchtable/rules";
import { DECK } from "@matchtable/rules/deck";
import { layMeld, laysIn, laysOf, without } from "@matchtable/rules/match-collect";
import { cards } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";
import { cardsOf, gainOf, richestMelds, wayOut } from "../../src/match-collect/best-melds.ts";
import { range } from "./playing.ts";

/** Few symbols, colours and places, so that melds compete for cards. */
const CROWDED = DECK.filter(
  ({ symbol, colour, place, wonder }) =>
    symbol === "deer" ||
    colour === "red" ||
    place === "Oldbridge" ||
    place === "Rainvale" ||
    wonder === "legendary",
).map(({ id }) => id);

function crowded(seed, size) {
  const pool = shuffled(CROWDED, seededRandom(String(seed)));
  const laid = laysIn(pool.slice(size, size + (seed % 10)), [])[0];
  return { hand: pool.slice(0, size), melds: laid ? [layMeld(laid.cards)] : [] };
}

function subsets(hand) {
  return range(2 ** hand.length - 1).map((bits) => hand.filter((_, index) => bits & (1 << index)));
}

function lay(melds, { cards, onto = melds.length }) {
  const meld = layMeld(cards, melds[onto]);
  expect(isRefusal(meld)).toBe(false);
  return melds.toSpliced(onto, 1, meld);
}

/** Every sequence of legal melds. */
function exhaustive(hand, melds) {
  const ends = subsets(hand)
    .flatMap((subset) => laysOf(subset, melds))
    .map((each) => ({ each, rest: exhaustive(without(hand, each.cards), lay(melds, each)) }));
  return {
    gain: Math.max(0, ...ends.map(({ each, rest }) => each.gain + rest.gain)),
    goesOut: hand.length === 1 || ends.some(({ rest }) => rest.goesOut),
  };
}

describe("the search for the best melds", () => {
  it("agrees with trying every sequence of melds", () => {
    for (const seed of range(150)) {
      const { hand, melds } = crowded(seed, 3 + (seed % 6));
      const found = { gain: gainOf(richestMelds(hand, melds)), goesOut: wayOut(hand, melds) !== undefined };
      expect(found, hand.join(" ")).toEqual(exhaustive(hand, melds));
    }
  });

  it("lays eight deer as two Rainbows", () => {
    const hand = ["deer", "deer2"].flatMap((name) =>
      cards(`${name}:red ${name}:blue ${name}:yellow ${name}:green`),
    );
    expect(richestMelds([...hand, "gate-1"], []).map(({ points }) => points)).toEqual([80, 80]);
  });

  it("still gives a legal plan for a hand too tangled to search in full", () => {
    const { hand, melds } = crowded(9, 22);
    const plan = richestMelds(hand, melds);
    const points = (all) => all.reduce((sum, meld) => sum + meld.points, 0);
    expect(points(plan.reduce(lay, melds)) - points(melds)).toBe(gainOf(plan));
    expect(gainOf(plan)).toBeGreaterThan(laysIn(hand, melds)[0].gain);
    expect(without(hand, cardsOf(plan))).toHaveLength(hand.length - cardsOf(plan).length);
    expect(cardsOf(plan).length).toBeLessThan(hand.length);
  });
});

describe("the rules' own suggestions", () => {
  it("find a use for a card exactly when one exists, as quick rounds require", () => {
    for (const seed of range(400)) {
      const { hand, melds } = crowded(seed, 2 + (seed % 5));
      const exists = subsets(hand).some(
        (subset) => subset.includes(hand[0]) && laysOf(subset, melds).length > 0,
      );
      expect(laysIn(hand, melds, hand[0]).length > 0, hand.join(" ")).toBe(exists);
    }
  });
});
