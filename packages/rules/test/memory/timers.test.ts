import { dealt, fullBoard, position } from "@matchtable/testing/positions/memory";
import { describe, expect, test } from "vitest";
import { elapsed, isFace, isMatch, visibleFaces } from "../../src/memory/index.ts";

const HINT = { type: "hint" } as const;
const PEEK = { type: "peek" } as const;
const showing = (game, seat = 0) => [...visibleFaces(game.board(), game.secret(seat)).values()];
const time = (game) => elapsed(game.board().clock, game.now());

describe("timers", () => {
  test("the preview waits for everyone, lasts 4 s, and then the clock starts", () => {
    const game = dealt(32, 2).play({ type: "ready" }, 1).wait(60_000);
    expect(game.status()).toMatchObject({ pause: true, awaiting: [0] });
    expect(showing(game)).toEqual([]);
    expect(showing(game.play({ type: "ready" }, 0).wait(3999))).toHaveLength(32);
    expect(game.status()).toMatchObject({ awaiting: [] });
    expect(showing(game.wait(1))).toEqual([]);
    expect(time(game)).toBe(0);
    expect(time(game.wait(2500))).toBe(2500);
  });

  test("a shared miss stays up for 1.2 s, and only then does the turn pass", () => {
    const game = fullBoard(2).flip("oldbridge-red", "oldbridge-blue").wait(1199);
    expect(showing(game, 1)).toHaveLength(2);
    expect(game.status()).toMatchObject({ awaiting: [] });
    expect(showing(game.wait(1), 1)).toEqual([]);
    expect(game.status()).toMatchObject({ awaiting: [1] });
  });

  test.each(["rainvale-red", "oldbridge-blue"])("alone, flipping %s cuts a miss short", (next) => {
    const game = fullBoard().flip("oldbridge-red", "oldbridge-blue").wait(100).flip(next);
    expect(showing(game)).toEqual([next]);
    expect(showing(game.wait(5000))).toEqual([next]);
  });

  test("alone, a miss turning back does not make a flip on its way stale", () => {
    const game = fullBoard().flip("oldbridge-red", "oldbridge-blue");
    const { turn } = game.status();
    expect(game.wait(1200).status().turn).toBe(turn);
    expect(showing(game)).toEqual([]);
  });

  test.each([
    [HINT, 2000, 4],
    [PEEK, 4000, 64],
  ])("%o lasts %i ms and shows its %i cards to the player alone", (move, ms, count) => {
    const game = fullBoard(2).play(move);
    expect(showing(game.wait(ms - 1))).toHaveLength(count);
    expect(showing(game, 1)).toEqual([]);
    expect(game.board().slots.some(isFace)).toBe(false);
    expect(showing(game.wait(1))).toEqual([]);
    expect(game.status()).toMatchObject({ awaiting: [0] });
    expect(time(game)).toBe(ms);
  });

  test("the clock stops for an offer and at the end, but runs for a bonus flip", () => {
    const game = position("oldbridge-red oldbridge-blue oldbridge-green oldbridge-yellow").mode("location");
    game.wait(1000).flip("oldbridge-red", "oldbridge-blue").wait(9000);
    expect(time(game)).toBe(1000);
    game.play({ type: "accept" }).wait(500).flip("oldbridge-green").wait(9000).play({ type: "decline" });
    expect(game.status().over).toBe(true);
    expect(time(game.wait(9000))).toBe(1500);
  });

  test("the clock runs again after a declined offer", () => {
    const game = fullBoard().mode("location").flip("oldbridge-red", "oldbridge-blue").wait(9000);
    expect(time(game.play({ type: "decline" }).wait(700))).toBe(700);
  });
});

describe("what a Hint shows", () => {
  const seeds = Array.from({ length: 12 }, (_, seed) => seed);

  test("a colour pair and a symbol pair", () => {
    for (const seed of seeds) {
      const { cards, pairs } = dealt(16, 1, seed).begin().play(HINT).secret();
      expect(pairs).toEqual(["colour", "symbol"]);
      expect(isMatch(cards[0], cards[1], "colour") && isMatch(cards[2], cards[3], "symbol")).toBe(true);
      expect(new Set(cards).size).toBe(4);
    }
  });

  test("on four different cards whenever some choice allows it", () => {
    for (const seed of seeds) {
      const game = position("oldbridge-red winterwoods-red newhaven-red highcrag-blue", 1, seed).play(HINT);
      expect(game.secret().cards.slice(0, 2).sort()).toEqual(["newhaven-red", "winterwoods-red"]);
    }
  });

  test.each([
    ["oldbridge-red winterwoods-red highcrag-blue", ["colour", "symbol"], 3],
    ["oldbridge-red winterwoods-red oldbridge-blue", ["colour"], 2],
    ["oldbridge-red highcrag-blue", ["symbol"], 2],
    ["oldbridge-red oldbridge-blue newhaven-green", ["location"], 2],
  ])("among %s: %j", (cards, pairs, count) => {
    const game = position(cards).play(HINT);
    expect(game.secret().pairs).toEqual(pairs);
    expect(showing(game)).toHaveLength(count);
  });
});
