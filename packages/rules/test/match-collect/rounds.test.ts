import { cards, deal, position } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";
import { matchCollect } from "../../src/match-collect/index.ts";

describe("the deal", () => {
  it.each([
    [2, 12, 800, false],
    [3, 10, 700, false],
    [4, 10, 700, true],
  ])("gives %i players %i cards each and a target of %i", (seats, size, target, reshuffle) => {
    const { board, secrets } = deal(seats).state;
    expect(secrets.map(({ hand }) => hand.length)).toEqual(Array(seats).fill(size));
    expect(board).toMatchObject({
      target,
      reshuffle,
      deckSize: 87 - seats * size,
      pile: [expect.any(String)],
    });
  });

  it("follows the variations, and refuses one that it does not know", () => {
    expect(deal(2, { length: "shorter", reshuffle: true }).state.board).toMatchObject({
      target: 600,
      reshuffle: true,
    });
    expect(deal(4, { length: "longer", reshuffle: false }).state.board).toMatchObject({
      target: 900,
      reshuffle: false,
    });
    expect(matchCollect.options.safeParse({ shorter: true }).success).toBe(false);
  });

  it("starts with the youngest, or with anyone", () => {
    const starters = (options) =>
      new Set(Array.from({ length: 30 }, (_, seed) => deal(3, options, seed).state.board.active));
    expect(starters({ youngest: 2 })).toEqual(new Set([2]));
    expect(starters({})).toEqual(new Set([0, 1, 2]));
    expect(starters({ youngest: 3 })).toEqual(new Set([0, 1, 2]));
  });
});

describe("the end of a round", () => {
  it("itemises going out, melds, Wonders and hands", () => {
    const { board } = position({
      seats: [
        "shelter-1 duskmoor-red | deer:red deer:blue deer:green",
        "gate-1 duskmoor-blue | deer:yellow deer2:yellow",
      ],
    }).play("shelter shelter-1", "discard duskmoor-red");
    expect(board.summary).toEqual({
      ending: "went-out",
      tallies: [
        { melds: 30, wonders: 5, goingOut: 25, penalty: 0, score: 60, left: [] },
        { melds: 10, wonders: 0, goingOut: 0, penalty: -15, score: -5, left: cards("gate-1 duskmoor-blue") },
      ],
    });
    expect(board.players).toMatchObject([{ total: 60, scores: [60] }, { total: -5 }]);
  });

  it("lets whoever empties the deck finish, and go out", () => {
    const drawn = position({ seats: ["deer:red deer2:red", "gate-2"], deck: "gate-1", phase: "draw" }).play(
      "draw deck",
    );
    expect(drawn.play("discard gate-1").board.summary.ending).toBe("deck-ran-out");
    expect(drawn.play("meld deer:red deer2:red", "discard gate-1").board.summary.ending).toBe("went-out");
  });

  it("comes with no bonus when a last Gate meets an empty deck", () => {
    const { summary } = position({ seats: ["gate-1", "gate-2"], deck: "" }).play("gate gate-1").board;
    expect(summary).toMatchObject({ ending: "deck-ran-out", tallies: [{ goingOut: 0, score: 5 }, {}] });
  });

  it("comes with the 400th turn", () => {
    const now = position({ seats: ["gate-1 gate-2", "gate-3"], state: { turnsThisRound: 398 } }).play(
      "discard gate-1",
    );
    expect(now.play("draw deck", "discard gate-3").board.summary.ending).toBe("turn-limit");
  });

  it("waits for everyone, then deals afresh and keeps only the numbers", () => {
    const scored = position({ seats: ["duskmoor-red duskmoor-blue", "gate-1"], deck: "" }).play(
      "ask Duskmoor",
      "discard duskmoor-red",
    );
    expect(scored.refusal("draw deck")).toBe("round-over");
    const half = scored.play("ready");
    expect(half.status).toEqual({ over: false, turn: scored.status.turn, awaiting: [1], pause: true });
    expect(half.refusal("ready", 0)).toBe("already-ready");
    const next = half.play("ready");
    expect(next.board).not.toHaveProperty("summary");
    expect(next.me).toEqual({
      handSize: 12,
      melds: [],
      wonders: [],
      sheltered: false,
      scores: [-5],
      total: -5,
      ready: false,
    });
    expect(next.refusal("ready")).toBe("round-in-play");

    const look = (now, then) => matchCollect.lookBack(now.match.state, then.match.state);
    expect([look(half, scored), look(next, scored), look(next.play("draw deck"), next)]).toEqual([
      "hands",
      "hands",
      "board",
    ]);
  });
});

describe("reshuffling", () => {
  const pile = "deer:red deer:blue deer:yellow deer:green";
  const short = (rest) =>
    position({
      seats: ["guide-1 offering-1 gate-1 gate-2", ""],
      options: { reshuffle: true },
      pile,
      ...rest,
    });

  it("refills an empty deck as the turn ends, and names no card", () => {
    const next = short({ deck: "" }).play("discard gate-1");
    expect(next.deck.toSorted()).toEqual(cards(pile).sort());
    expect(next.board).toMatchObject({ phase: "draw", pile: ["gate-1"] });
    expect(next.heard(0).at(-1)).toEqual({ type: "reshuffled", count: 4 });
  });

  it("goes beneath the cards that are left", () => {
    const { shown } = short({ deck: "gate-3" }).play("guide guide-1").view().secret;
    expect(shown[0]).toBe("gate-3");
    expect(shown.slice(1).sort()).toEqual(cards("deer:red deer:blue deer:yellow").sort());
  });

  it("leaves out the cards being traded", () => {
    const traded = short({ deck: "" }).play("trade offering-1 guide-1 gate-1 gate-2");
    expect(traded.hands[0].toSorted()).toEqual(cards("deer:red deer:blue deer:yellow").sort());
    expect(traded.board.pile).toEqual(cards("deer:green guide-1 gate-1 gate-2"));
  });

  it("ends the round when there is nothing to shuffle", () => {
    expect(short({ deck: "", pile: "" }).play("discard gate-1").board.summary.ending).toBe("deck-ran-out");
  });
});

describe("the match", () => {
  /** Seat 0 goes out for 25, and the others score nothing. */
  const after = (totals, board) =>
    position({ seats: totals.map((_, seat) => (seat === 0 ? "gate-1" : "")), totals, board }).play(
      "discard gate-1",
    );

  it("is won by the highest total once a round is scored", () => {
    expect(after([774, 0]).status.over).toBe(false);
    expect(after([775, 0]).status).toMatchObject({ over: true, scores: [800, 0], winners: [0] });
    expect(after([790, 820]).heard().at(-1)).toEqual({ type: "won", winners: [1] });
  });

  it("plays on after a tie for first, but shares it after 30 rounds", () => {
    expect(after([800, 825], { round: 29 }).status.over).toBe(false);
    expect(after([800, 825], { round: 30 }).status.winners).toEqual([0, 1]);
    expect(after([0, 10], { round: 30 }).status.winners).toEqual([0]);
  });

  it.each([
    [[100, 90, 50], 0, 2],
    [[25, 50, 50], 0, 1],
    [[25, 50, 50], 2, 0],
    [[25, 90, 50], 0, 2],
  ])("is restarted by the lowest total: from %j and starter %i, seat %i", (totals, starter, next) => {
    expect(after(totals, { starter }).play("ready", "ready", "ready").board).toMatchObject({
      starter: next,
      active: next,
    });
  });
});
