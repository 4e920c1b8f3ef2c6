import { describe, expect, it } from "vitest";
import { DECK, isCardId, OPPOSITE_PLACES, PLACE_CARDS, parseCard } from "../src/deck.ts";
import fixture from "./fixtures/deck.json" with { type: "json" };

describe("the deck", () => {
  it("is the listed one, in the listed order", () => {
    expect(DECK).toEqual(fixture.cards);
    expect(OPPOSITE_PLACES).toEqual(fixture.oppositePlaces);
  });

  it.each([
    ["place", 16, 4, (card) => card.place],
    ["colour", 4, 16, (card) => card.colour],
    ["symbol", 8, 8, (card) => card.symbol],
    ["face", 32, 2, (card) => card.colour + card.symbol],
    ["symbol within a place", 64, 1, (card) => card.place + card.symbol],
  ])("splits by %s into %i groups of %i", (_, groups, size, key) => {
    expect([...Map.groupBy(PLACE_CARDS, key).values()].map(({ length }) => length)).toEqual(
      Array(groups).fill(size),
    );
  });

  it("knows its own ids and no others", () => {
    expect(fixture.cards.map(({ id }) => parseCard(id))).toEqual(fixture.cards);
    expect(["gate-4", "gate-5", "constructor"].map(isCardId)).toEqual([true, false, false]);
    expect(() => parseCard("gate-5")).toThrow(/no card/);
  });
});
