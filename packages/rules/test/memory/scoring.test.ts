import { dealt, fullBoard, position } from "@matchtable/testing/positions/memory";
import { describe, expect, test } from "vitest";
import { accuracy, FACE_DOWN, faceOf, isFace, perfectScore } from "../../src/memory/index.ts";

const ACCEPT = { type: "accept" } as const;
const DECLINE = { type: "decline" } as const;
const offered = () => fullBoard().mode("location").flip("oldbridge-red", "oldbridge-blue");
const oldbridgeLeft = (game) => game.left().filter((card) => card.startsWith("oldbridge"));

describe("an attempt", () => {
  test.each([
    ["colour", "oldbridge-red", "winterwoods-red", 15],
    ["symbol", "oldbridge-red", "highcrag-blue", 30],
    ["location", "oldbridge-red", "oldbridge-blue", 50],
  ] as const)("in %s mode, %s and %s score %i", (mode, first, second, score) => {
    const game = fullBoard().mode(mode).flip(first, second);
    expect(game.player()).toMatchObject({ score, attempts: 1, matches: 1 });
  });

  test("play starts in Colour mode, and a pair leaves the board", () => {
    const game = fullBoard().flip("oldbridge-red", "winterwoods-red");
    expect(game.left()).toHaveLength(62);
    expect(game.events()).toEqual([
      { type: "matched", seat: 0, mode: "colour" },
      {
        type: "cleared",
        slots: [game.slotOf("oldbridge-red"), game.slotOf("winterwoods-red")],
        cards: ["oldbridge-red", "winterwoods-red"],
      },
    ]);
  });

  test.each([
    ["winterwoods-blue", []],
    ["highcrag-blue", ["symbol"]],
    ["oldbridge-blue", ["location"]],
  ])("a miss with %s costs 5, even below zero, and says what the cards do share", (second, alike) => {
    const game = fullBoard().flip("oldbridge-red", second);
    expect(game.player()).toMatchObject({ score: -5, attempts: 1, matches: 0 });
    expect(game.events()).toEqual([{ type: "missed", seat: 0, mode: "colour", alike }]);
    expect(game.left()).toHaveLength(64);
  });

  test("twins score only for the mode in use", () => {
    expect(fullBoard().flip("oldbridge-red", "rainvale-red").player().score).toBe(15);
    expect(fullBoard().mode("symbol").flip("oldbridge-red", "rainvale-red").player().score).toBe(30);
  });

  test("the mode at the second flip judges, however it was switched", () => {
    expect(fullBoard().flip("oldbridge-red").mode("symbol").flip("highcrag-blue").player().score).toBe(30);
    expect(fullBoard().flip("oldbridge-red").mode("symbol").flip("winterwoods-red").player().score).toBe(-5);
    const game = fullBoard().flip("oldbridge-red");
    game.play({ type: "flip", slot: game.slotOf("highcrag-blue"), mode: "symbol" });
    expect(game.player()).toMatchObject({ score: 30, mode: "symbol" });
  });

  test("accuracy is matches over attempts, and nothing before the first", () => {
    const game = fullBoard();
    expect(accuracy(game.player())).toBeUndefined();
    game.flip("oldbridge-red", "oldbridge-blue", "oldbridge-red", "rainvale-red");
    expect(accuracy(game.flip("highcrag-red", "newhaven-red").player())).toBe(67);
  });
});

describe("the Location bonus", () => {
  test("declining the third card keeps 50 and clears the pair", () => {
    const game = offered();
    expect(game.events().at(-1)).toEqual({ type: "offered", seat: 0, place: "Oldbridge", nth: 3 });
    expect(game.board().slots.filter(isFace)).toHaveLength(2);
    expect(game.play(DECLINE).player().score).toBe(50);
    expect(oldbridgeLeft(game)).toHaveLength(2);
  });

  test("the third card adds 50, which declining the fourth keeps", () => {
    const game = offered().play(ACCEPT).flip("oldbridge-green");
    expect(game.events().at(-1)).toMatchObject({ type: "offered", nth: 4 });
    expect(game.play(DECLINE).player().score).toBe(100);
    expect(oldbridgeLeft(game)).toEqual(["oldbridge-yellow"]);
  });

  test("the fourth adds 100, and a whole place is one attempt", () => {
    const game = offered().play(ACCEPT).flip("oldbridge-green").play(ACCEPT).flip("oldbridge-yellow");
    expect(game.player()).toMatchObject({ score: 200, attempts: 1, matches: 1 });
    expect(game.board().phase).toBe("flip");
    expect(oldbridgeLeft(game)).toEqual([]);
  });

  test("a wrong third card costs 25 and no more, and turns back", () => {
    const game = offered().play(ACCEPT).flip("rainvale-red");
    expect(game.player()).toMatchObject({ score: 25, attempts: 1, matches: 1 });
    expect(game.board().slots.filter(isFace)).toEqual(["rainvale-red"]);
    expect(oldbridgeLeft(game)).toHaveLength(2);
    expect(game.wait(1200).board().slots[game.slotOf("rainvale-red")]).toBe(FACE_DOWN);
  });

  test("a wrong fourth card costs 50, and the three found are cleared", () => {
    const game = offered().play(ACCEPT).flip("oldbridge-green").play(ACCEPT).flip("rainvale-red");
    expect(game.player().score).toBe(50);
    expect(oldbridgeLeft(game)).toEqual(["oldbridge-yellow"]);
  });

  test("a bonus card is judged by its place, whatever the mode", () => {
    expect(offered().play(ACCEPT).mode("colour").flip("rainvale-red").player().score).toBe(25);
    expect(offered().play(ACCEPT).mode("colour").flip("oldbridge-green").player().score).toBe(100);
  });

  test("nothing is offered once the place has no other card on the board", () => {
    const others = "rainvale-red highcrag-red";
    const two = position(`oldbridge-red oldbridge-blue ${others}`).mode("location");
    expect(two.flip("oldbridge-red", "oldbridge-blue").board().phase).toBe("flip");
    const three = position(`oldbridge-red oldbridge-blue oldbridge-green ${others}`).mode("location");
    three.flip("oldbridge-red", "oldbridge-blue").play(ACCEPT).flip("oldbridge-green");
    expect(three.board().phase).toBe("flip");
    expect(three.left()).toHaveLength(2);
  });
});

describe("the end", () => {
  test.each([
    [16, 800],
    [32, 1600],
    [64, 3200],
  ] as const)("a perfect board of %i scores %i", (size, score) => {
    const game = dealt(size).begin().mode("location");
    for (const [a, b, c, d] of Map.groupBy(game.left(), (card) => faceOf(card).place).values()) {
      game.flip(a, b).play(ACCEPT).flip(c).play(ACCEPT).flip(d);
    }
    expect(game.status()).toMatchObject({ over: true, scores: [score], winners: [0] });
    expect(game.board().ending).toBe("all-matched");
    expect(perfectScore(size)).toBe(score);
  });

  test("cards that match in no mode end the game, and are revealed", () => {
    const game = position("oldbridge-red rainvale-red highcrag-blue newhaven-green");
    game.flip("oldbridge-red", "rainvale-red");
    expect(game.status()).toMatchObject({ over: true, scores: [15] });
    expect(game.events().at(-1)).toEqual({ type: "ended", ending: "no-more-matches" });
    expect(game.board().slots.filter(isFace).sort()).toEqual(["highcrag-blue", "newhaven-green"]);
  });

  test.each([
    "highcrag-blue newhaven-blue",
    "highcrag-blue winterwoods-green",
    "highcrag-blue highcrag-green",
  ])("%s keep it going, in whichever mode they match", (pair) => {
    const game = position(`oldbridge-red rainvale-red ${pair}`).flip("oldbridge-red", "rainvale-red");
    expect(game.status().over).toBe(false);
  });

  test("a bonus is played out before the end is tested", () => {
    const last = () =>
      position("oldbridge-red oldbridge-blue oldbridge-green newhaven-yellow")
        .mode("location")
        .flip("oldbridge-red", "oldbridge-blue");
    expect(last().status().over).toBe(false);
    expect(last().play(DECLINE).status()).toMatchObject({ over: true, scores: [50] });
    expect(last().play(ACCEPT).flip("newhaven-yellow").status()).toMatchObject({ over: true, scores: [25] });
  });

  test("equal top scores share the win", () => {
    const game = position("oldbridge-red rainvale-red highcrag-blue newhaven-blue", 3);
    game.flip("oldbridge-red", "rainvale-red", "highcrag-blue", "newhaven-blue");
    expect(game.status()).toMatchObject({ over: true, scores: [15, 15, 0], winners: [0, 1] });
  });
});
