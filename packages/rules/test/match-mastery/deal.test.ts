import { numbered, Position } from "@matchtable/testing/positions/match-mastery";
import { describe, expect, test } from "vitest";
import { matchMastery } from "../../src/match-mastery/index.ts";

const allOf = ({ decks, hands }, side) => [...decks[side], ...hands.flatMap((hand) => hand[side])];
const twice = (texts) => texts.filter((text, index) => texts.indexOf(text) !== index).sort();

describe("setting up", () => {
  test.each([
    { pack: 100, options: {}, pairs: 30, deck: 40 },
    { pack: 100, options: { pairs: 60 }, pairs: 60, deck: 80 },
    { pack: 20, options: { pairs: 60 }, pairs: 20, deck: 26 },
    { pack: 10, options: {}, pairs: 10, deck: 13 },
  ])(
    "a pack of $pack with $options gives $pairs pairs in decks of $deck",
    ({ pack, options, pairs, deck }) => {
      const { state } = new Position({ pairs: numbered(pack), options });
      expect(new Set(allOf(state, "name")).size).toBe(pairs);
      expect(allOf(state, "name")).toHaveLength(deck);
      expect(allOf(state, "meaning")).toHaveLength(deck);
    },
  );

  test("a pair is duplicated in both decks or in neither", () => {
    const { state } = new Position({ pairs: numbered(100) });
    const partners = twice(allOf(state, "name")).map((name) => name.replace("name", "meaning"));
    expect(new Set(partners).size).toBe(10);
    expect(twice(allOf(state, "meaning"))).toEqual(partners);
  });

  test.each([
    { pairs: 30, each: [5, 5, 5, 5, 4, 3, 3] },
    { pairs: 60, each: [5, 5, 5, 5, 5, 5, 5] },
    { pairs: 10, each: [4, 2, 2, 1, 1, 1, 1] },
  ])("hands are equal, and shrink from two players to eight, with $pairs pairs", ({ pairs, each }) => {
    for (const [index, size] of each.entries()) {
      const seats = index + 2;
      const { board } = new Position({ pairs: numbered(60), options: { pairs }, seats });
      expect(board.hands).toEqual(Array(seats).fill({ name: size, meaning: size }));
    }
  });

  test("any seat may start, and any pair of the pack may be used", () => {
    const deals = Array.from(
      { length: 40 },
      (_, key) => new Position({ pairs: numbered(60), seats: 4, key }),
    );
    expect(new Set(deals.map(({ board }) => board.active)).size).toBe(4);
    expect(new Set(deals.flatMap(({ state }) => allOf(state, "name"))).size).toBe(60);
  });

  test("the decks are shuffled apart, so a card's position says nothing of its partner's", () => {
    let level = 0;
    for (let key = 0; key < 100; key++) {
      const { state } = new Position({ key });
      const meanings = allOf(state, "meaning");
      level += allOf(state, "name").filter((name, index) => name.toLowerCase() === meanings[index]).length;
    }
    // Chance alone lines up 50/34 of the 34 cards in a deal, about 147 in all.
    expect(level).toBeGreaterThan(100);
    expect(level).toBeLessThan(200);
  });

  test("the options have limits, and studying is the host's choice", () => {
    const { options, usesPack } = matchMastery;
    expect([9, 10, 60, 61, 12.5].filter((pairs) => options.safeParse({ pairs }).success)).toEqual([10, 60]);
    expect(usesPack.mayStudy(options.parse({}))).toBe(false);
    expect(usesPack.mayStudy(options.parse({ study: true }))).toBe(true);
  });

  test("a move's text has limits", () => {
    const parses = (move) => matchMastery.move.safeParse(move).success;
    expect(parses({ type: "lay", side: "name", text: "x".repeat(300) })).toBe(true);
    expect(parses({ type: "lay", side: "name", text: "x".repeat(301) })).toBe(false);
    expect(parses({ type: "answer", text: "x".repeat(600) })).toBe(true);
    for (const text of ["x".repeat(601), "  ", "\ud800"])
      expect(parses({ type: "answer", text })).toBe(false);
  });
});
