import {
  claim,
  END,
  lay,
  lettered,
  letters,
  match,
  position,
  shuffle,
} from "@matchtable/testing/positions/match-mastery";
import { describe, expect, test } from "vitest";

describe("laying a card", () => {
  test("it is read out, goes face up in the middle and is replaced from its own deck", () => {
    const table = position({ hands: ["ABcd", "E"], decks: "XYxy" }).play(lay("c"));
    expect(table.heard()[0]).toEqual({ type: "laid", seat: 0, side: "meaning", text: "c" });
    expect(letters(table.board.middle)).toBe("c");
    expect(table.hand(0)).toBe("ABdx");
    expect(table.board.decks).toEqual({ name: 2, meaning: 1 });
  });

  test("an empty deck is not made up for from the other", () => {
    expect(
      position({ hands: ["AB", "E"], decks: "xy" })
        .play(lay("A"))
        .hand(0),
    ).toBe("B");
  });

  test("only its holder learns the replacement", () => {
    const table = position({ hands: ["A", "E"], decks: "X" }).play(lay("A"));
    expect(table.heard(0)[1].drawn).toEqual([{ side: "name", text: "X" }]);
    for (const other of [1, undefined])
      expect(table.heard(other)[1]).toEqual({ type: "ended", seat: 0, count: 1 });
  });

  test("play goes to the right, which is against the seat numbers", () => {
    const table = position({ hands: ["AB", "CD", "EF"] });
    expect(["A", "E", "C"].map((card) => table.play(lay(card)).board.active)).toEqual([2, 1, 0]);
  });

  test("a player must play, in turn, a card that they hold", () => {
    const table = position({ hands: ["A", "B"], middle: "b" });
    expect(table.refusal(END)).toBe("must-play");
    expect(table.refusal(lay("B"))).toBe("not-in-hand");
    expect(table.refusal(match("B", "b"))).toBe("not-in-hand");
    expect(table.refusal(match("A", "a"))).toBe("not-in-middle");
    expect(table.refusal(lay("B"), 1)).toBe("not-your-turn");
    expect(table.refusal({ type: "pass" })).toBe("no-quiz");
  });

  test("laid beside its partner, it is not matched for the player", () => {
    const { board } = position({ hands: ["A", "B"], middle: "a" }).play(lay("A"));
    expect([letters(board.middle), board.scores]).toEqual(["Aa", [0, 0]]);
  });
});

describe("matching", () => {
  test("either side may come from the hand, and the turn goes on", () => {
    const { board } = position({ hands: ["AZb", "E"], middle: "Ba" })
      .play(match("A", "a"))
      .play(match("b", "B"));
    expect(board).toMatchObject({ active: 0, matches: 2, scores: [2, 0], middle: { name: [], meaning: [] } });
    expect(board.collected).toEqual([
      { seat: 0, name: "A", meaning: "a" },
      { seat: 0, name: "B", meaning: "b" },
    ]);
  });

  test("the third match ends the turn, and only then are cards replaced", () => {
    const table = position({ hands: ["ABDc", "E"], middle: "Cabd", decks: "XYZxy" });
    expect(table.play(match("A", "a")).play(match("B", "b")).hand(0)).toBe("Dc");
    expect(table.play(match("c", "C")).hand(0)).toBe("DXYx");
    expect(table.board).toMatchObject({ active: 1, matches: 0, scores: [3, 0] });
  });

  test("after a match the turn may be ended, but no card laid", () => {
    const table = position({ hands: ["AB", "E"], middle: "ab", decks: "X" }).play(match("A", "a"));
    expect(table.refusal(lay("B"))).toBe("already-matched");
    expect(table.play(END).hand(0)).toBe("BX");
    expect(table.board.active).toBe(1);
  });

  test("a pair in one hand takes two turns", () => {
    const table = position({ hands: ["Aa", "EF"] });
    expect(table.refusal(match("A", "a"))).toBe("not-in-middle");
    expect(table.play(lay("a")).play(lay("E")).play(match("A", "a")).board.scores).toEqual([1, 0]);
  });

  test("a wrong match is a public move: the card stays in the middle and the turn ends", () => {
    const table = position({ hands: ["AB", "E"], middle: "bc", decks: "XY" });
    table.play(match("B", "b")).play(match("A", "c"));
    expect(table.heard(1)[0]).toEqual({ type: "missed", seat: 0, side: "name", name: "A", meaning: "c" });
    expect([letters(table.board.middle), table.hand(0)]).toEqual(["Ac", "XY"]);
    expect(table.board).toMatchObject({ active: 1, scores: [1, 0] });
  });

  test.each([
    ["two names share a meaning", { name: "B", meaning: "a" }, match("B", "a")],
    ["a name has two meanings", { name: "A", meaning: "b" }, match("A", "b")],
  ])("when %s, either is right", (_, extra, move) => {
    const table = position({ hands: ["AB", "E"], middle: "ab", pairs: [...lettered(10), extra] });
    expect(table.play(move).board.scores).toEqual([1, 0]);
  });

  test("a second meaning from the pack counts even if that row was not dealt", () => {
    const pairs = lettered(10).flatMap((pair) => [pair, { ...pair, meaning: "z" }]);
    const table = position({ hands: ["", "E"], pairs, options: { pairs: 10 } });
    const dealt = (name, meaning) =>
      table.state.pairs.some((one) => one.name === name && one.meaning === meaning);
    const { name } = table.state.pairs.find((pair) => !dealt(pair.name, "z"));
    const again = position({ hands: [name, "E"], middle: "z", pairs, options: { pairs: 10 } });
    expect(again.play(match(name, "z")).board.scores).toEqual([1, 0]);
  });

  test("a name with the same text as a meaning is still a name", () => {
    const table = position({
      hands: ["Ab", "E"],
      middle: "B",
      pairs: [...lettered(10), { name: "b", meaning: "A" }],
    });
    expect(table.refusal({ type: "lay", side: "meaning", text: "A" })).toBe("not-in-hand");
    expect(table.refusal({ type: "match", side: "name", name: "A", meaning: "B" })).toBe("not-in-middle");
  });
});

describe("duplicates", () => {
  test("whoever plays their copy first takes the pair", () => {
    const table = position({ hands: ["AB", "A"], middle: "aa" }).play(match("A", "a"));
    expect(letters(table.board.middle)).toBe("a");
    expect(table.play(END).play(match("A", "a")).board.scores).toEqual([1, 1]);
  });

  test("a duplicate shuffle is announced without the card, draws at once and leaves the turn as it was", () => {
    const table = position({ hands: ["AAb", "E"], middle: "Cc", decks: "VWXYZx" }).play(shuffle("A"));
    expect(table.heard(1)).toEqual([{ type: "reshuffled", seat: 0, side: "name" }]);
    expect(table.hand(0)).toBe(`A${table.heard(0)[0].drawn}b`);
    expect(table.board).toMatchObject({ active: 0, claiming: true, decks: { name: 5, meaning: 1 } });
    expect(table.refusal(END)).toBe("must-play");
  });

  test("the copy may land anywhere in its deck", () => {
    const outcomes = Array.from({ length: 30 }, (_, key) => {
      const table = position({ hands: ["aa", "E"], decks: "xy", key }).play(shuffle("a"));
      return `${table.hand(0)} ${letters(table.state.decks)}`;
    });
    expect(new Set(outcomes)).toEqual(new Set(["aa xy", "ax ay", "ax ya"]));
  });

  test("it needs both copies, a card in that deck and the player's turn", () => {
    const table = position({ hands: ["AABcc", "EE"], decks: "X" });
    expect(table.refusal(shuffle("B"))).toBe("no-duplicate");
    expect(table.refusal(shuffle("c"))).toBe("deck-empty");
    expect(table.refusal(shuffle("E"), 1)).toBe("not-your-turn");
  });

  test("each card may go back once a turn", () => {
    const table = position({ hands: ["AABBz", "E"], decks: "AAAA" }).play(shuffle("A"));
    expect(table.refusal(shuffle("A"))).toBe("already-shuffled");
    expect(table.refusal(shuffle("B"))).toBeUndefined();
    expect(table.play(lay("z")).play(lay("E")).refusal(shuffle("A"))).toBeUndefined();
  });
});

describe("claiming", () => {
  test("any number of pairs may be claimed, and the whole turn is still to play", () => {
    const table = position({ hands: ["EFG", "Z"], middle: "ABCDabcdefg", decks: "X" });
    for (const name of "ABCD") table.play(claim(name, name.toLowerCase()));
    expect(table.board).toMatchObject({ active: 0, matches: 0, scores: [4, 0], decks: { name: 1 } });
    expect(table.refusal(END)).toBe("must-play");
    for (const name of "EFG") table.play(match(name, name.toLowerCase()));
    expect(table.board.scores).toEqual([7, 0]);
  });

  test("claims come on one's own turn, before the hand is played", () => {
    const table = position({ hands: ["BZ", "E"], middle: "Aab" });
    expect(table.refusal(claim("A", "a"), 1)).toBe("not-your-turn");
    expect(table.refusal(claim("B", "b"))).toBe("not-in-middle");
    expect(table.play(match("B", "b")).refusal(claim("A", "a"))).toBe("claims-closed");
  });

  test("a wrong claim leaves both cards, and ends the claiming but not the turn", () => {
    const table = position({ hands: ["BZ", "E"], middle: "Aab" }).play(claim("A", "b"));
    expect(table.heard()).toEqual([{ type: "missed", seat: 0, name: "A", meaning: "b" }]);
    expect(letters(table.board.middle)).toBe("Aab");
    expect(table.refusal(claim("A", "a"))).toBe("claims-closed");
    expect(table.play(match("B", "b")).play(END).play(claim("A", "a")).board.scores).toEqual([1, 1]);
  });

  test("a player with no cards still gets a turn to claim", () => {
    const table = position({ hands: ["AB", ""], middle: "a" }).play(lay("A"));
    expect(table.play(claim("A", "a"), 1).play(END, 1).board).toMatchObject({ active: 0, scores: [0, 1] });
  });
});

describe("the ending", () => {
  test("the last hand card ends the match, and a pair left in the middle scores nothing", () => {
    const table = position({ hands: ["A", "", ""], middle: "Bab", scores: [2, 2, 1] }).play(match("A", "a"));
    expect(table.status).toMatchObject({ over: true, scores: [3, 2, 1], winners: [0] });
    expect(letters(table.board.middle)).toBe("Bb");
    expect(table.board.quiz).toBeUndefined();
  });

  test("an empty hand that is about to be refilled does not end it", () => {
    expect(position({ hands: ["A", ""], decks: "X" }).play(lay("A")).status.over).toBe(false);
  });

  test("the review, and what each player missed, appear only at the end", () => {
    const table = position({ hands: ["AC", "De"], middle: "Ebd", scores: [0, 1] });
    table.play(match("A", "b")).play(lay("D")).play(lay("C"));
    expect(table.board.review).toEqual([]);
    expect(table.view(1).secret).toMatchObject({ mistaken: [], overlooked: [] });
    const { review } = table.play(match("e", "E")).board;
    const missed = (seat, kind) =>
      table
        .view(seat)
        .secret[kind].map((index) => review[index].name)
        .sort();
    expect(review).toEqual(expect.arrayContaining(lettered()));
    expect([missed(0, "mistaken"), missed(0, "overlooked")]).toEqual([["A", "B"], []]);
    expect([missed(1, "mistaken"), missed(1, "overlooked")]).toEqual([[], ["D", "E"]]);
  });
});
