import { dealt, fullBoard } from "@matchtable/testing/positions/memory";
import { describe, expect, test } from "vitest";
import { OPPOSITE_PLACES } from "../../src/deck.ts";
import { faceOf, memory } from "../../src/memory/index.ts";

describe("the deal", () => {
  test.each([
    [16, 1, 0],
    [32, 2, 1],
    [64, 3, 2],
  ] as const)("%i cards are whole opposite places, with %i Hints and %i Peeks each", (size, hints, peeks) => {
    const game = dealt(size, 2, size);
    const places = new Set(game.left().map((card) => faceOf(card).place));
    expect(new Set(game.left()).size).toBe(size);
    expect(OPPOSITE_PLACES.filter((pair) => pair.every((place) => places.has(place)))).toHaveLength(size / 8);
    expect(places.size).toBe(size / 4);
    expect(game.board().players).toMatchObject([
      { hints, peeks },
      { hints, peeks },
    ]);
  });

  test("any seat may be first", () => {
    const starters = Array.from({ length: 30 }, (_, seed) => dealt(16, 4, seed).board().active);
    expect(new Set(starters).size).toBe(4);
  });

  test("only the three sizes, and only slots that a board can have, are read", () => {
    expect(memory.options.parse({})).toEqual({ size: 16 });
    for (const options of [{ size: 20 }, { size: "16" }, { sise: 32 }]) {
      expect(memory.options.safeParse(options).success).toBe(false);
    }
    for (const slot of [-1, 64, 1.5, "1"])
      expect(memory.move.safeParse({ type: "flip", slot }).success).toBe(false);
  });
});

describe("a shared board", () => {
  test("the turn passes after a match, a miss, and the end of a bonus", () => {
    const game = fullBoard(3).flip("oldbridge-red", "rainvale-red");
    expect(game.board().active).toBe(1);
    expect(game.flip("highcrag-red", "highcrag-blue").wait(1200).board().active).toBe(2);
    game.mode("location").flip("highcrag-red", "highcrag-blue").play({ type: "accept" });
    expect(game.flip("highcrag-green").board().active).toBe(2);
    expect(game.play({ type: "decline" }).board().active).toBe(0);
    expect(game.board().players.map(({ score, mode }) => [score, mode])).toEqual([
      [15, "colour"],
      [-5, "colour"],
      [100, "location"],
    ]);
  });

  test("modes, Hints and Peeks are each player's own", () => {
    const game = fullBoard(2).play({ type: "mode", mode: "symbol" }, 1);
    game.play({ type: "hint" }).wait(2000).play({ type: "peek" });
    expect(game.board().players).toMatchObject([
      { mode: "colour", hints: 2, peeks: 1 },
      { mode: "symbol", hints: 3, peeks: 2 },
    ]);
  });

  test("events name a card or a slot only as it leaves the board", () => {
    const game = fullBoard(2).play({ type: "peek" }).wait(4000).play({ type: "hint" }).wait(2000);
    game.flip("oldbridge-red", "highcrag-blue").wait(1200).mode("location");
    game.flip("newhaven-red", "newhaven-blue").play({ type: "accept" }).flip("rainvale-red");
    const telling = game.heard.filter((event) => /slot|-(red|blue|yellow|green)/.test(JSON.stringify(event)));
    expect(telling).toMatchObject([{ type: "cleared", cards: ["newhaven-red", "newhaven-blue"] }]);
  });
});

describe("refusals", () => {
  const flip = (card) => (game) => ({ type: "flip", slot: game.slotOf(card) });
  const bare = (type) => () => ({ type });
  const shared = () => fullBoard(2);
  const oneUp = () => shared().flip("oldbridge-red");
  const offered = () => oneUp().mode("location").flip("oldbridge-blue");
  const inBonus = () => offered().play({ type: "accept" });
  const previewing = () => dealt().play({ type: "ready" });

  test.each([
    ["the same card twice", "already-flipped", oneUp, flip("oldbridge-red"), 0],
    ["a found card as the bonus", "already-flipped", inBonus, flip("oldbridge-blue"), 0],
    ["a cleared slot", "slot-cleared", () => oneUp().flip("rainvale-red"), flip("rainvale-red"), 1],
    ["a slot off the board", "no-such-slot", () => dealt().begin(), () => ({ type: "flip", slot: 16 }), 0],
    ["a flip out of turn", "not-your-turn", shared, flip("rainvale-red"), 1],
    ["a Peek out of turn", "not-your-turn", shared, bare("peek"), 1],
    ["another player's offer", "not-your-turn", offered, bare("accept"), 1],
    ["a flip in a Peek", "cards-showing", () => shared().play({ type: "peek" }), flip("rainvale-red"), 0],
    ["a flip in a Hint", "cards-showing", () => fullBoard().play({ type: "hint" }), flip("rainvale-red"), 0],
    [
      "a flip in a shared miss",
      "cards-showing",
      () => oneUp().flip("oldbridge-blue"),
      flip("rainvale-red"),
      0,
    ],
    ["a flip before ready", "not-started", dealt, () => ({ type: "flip", slot: 0 }), 0],
    ["a flip in the preview", "not-started", previewing, () => ({ type: "flip", slot: 0 }), 0],
    ["a second preview", "already-ready", shared, bare("ready"), 0],
    ["a flip during an offer", "offer-open", offered, flip("oldbridge-green"), 0],
    ["backing out of a bonus", "no-offer", inBonus, bare("decline"), 0],
    ["a Hint after one flip", "mid-attempt", oneUp, bare("hint"), 0],
    ["a Peek in a bonus", "mid-attempt", inBonus, bare("peek"), 0],
    ["a Peek on 16 cards", "no-peeks", () => dealt().begin(), bare("peek"), 0],
    [
      "one Hint too many",
      "no-hints",
      () => dealt().begin().play({ type: "hint" }).wait(2000),
      bare("hint"),
      0,
    ],
  ])("%s: %s", (_, code, reach, move, seat) => {
    const game = reach();
    const before = structuredClone(game.state());
    expect(game.attempt(move(game), seat)).toBe(code);
    expect(game.state()).toEqual(before);
  });
});
