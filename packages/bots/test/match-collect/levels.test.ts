import { createHash } from "node:crypto";
import { heardBy, seatView } from "@matchtable/rules";
import { check, matchCollect } from "@matchtable/rules/match-collect";
import { position } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";
import { CardMemory } from "../../src/match-collect/hard/card-memory.ts";
import { advise } from "../../src/match-collect/index.ts";
import { normalMove } from "../../src/match-collect/normal.ts";
import { played, range, wins } from "./playing.ts";

describe("the normal bot", () => {
  const moves = range(12).flatMap((index) =>
    played(Array(2 + (index % 3)).fill("normal"), index).record.actions.map(({ move }) => move),
  );

  it("plays exactly as it did when the hard bot was measured against it", () => {
    expect(createHash("sha256").update(JSON.stringify(moves)).digest("hex").slice(0, 16)).toBe(
      "77b68ea2d1b43544",
    );
  });

  it("uses every Wonder in every way", () => {
    const uses = moves.map(({ type, take }) => (type === "shelter" && take ? "retrieve" : type));
    expect(uses).toEqual(
      expect.arrayContaining([
        "ask",
        "gate",
        "messenger",
        "guide",
        "shelter",
        "retrieve",
        "offering",
        "trade",
      ]),
    );
  });

  it("takes a discard only for a meld", () => {
    const from = (pile) =>
      normalMove(position({ seats: ["deer:red deer:blue gate-1", ""], pile, phase: "draw" }).view()).from;
    expect([from("deer:green"), from("duskmoor-red")]).toEqual(["discard", "deck"]);
  });

  it("goes out when it can", () => {
    const now = position({ seats: ["deer:red deer:blue deer:green deer2:red deer2:blue gate-1", "gate-2"] });
    const { cards } = normalMove(now.view());
    expect(now.play(`meld ${cards.join(" ")}`).hands[0]).toEqual(["gate-1"]);
  });

  it("beats the easy bot", () => {
    expect(wins("normal", "easy", 30)).toBeGreaterThan(24);
  });
});

describe("the hard bot", () => {
  it("beats the normal bot", () => {
    expect(wins("hard", "normal", 80)).toBeGreaterThan(0.65 * 80);
  });

  it("is never wrong about a card that it has tracked", () => {
    let tracked = 0;
    for (const index of range(6)) {
      const memory = new CardMemory(0);
      for (const { state, events } of played(["normal", "easy", "normal", "normal"], index).matches) {
        memory.hear(events.map((told) => heardBy(told, 0)));
        const wrong = [...memory.holders].filter(([id, seat]) => !state.secrets[seat].hand.includes(id));
        expect(wrong).toEqual([]);
        if (state.board.phase !== "guide") expect(state.deck.slice(0, memory.top.length)).toEqual(memory.top);
        tracked += [...memory.holders.values()].filter((seat) => seat !== 0).length;
      }
    }
    expect(tracked).toBeGreaterThan(100);
  });

  it("goes out to win the match, but not to lose it", () => {
    const seats = ["deer:red deer2:red ashplains-blue", "duskmoor-red duskmoor-blue gate-1 highcrag-green"];
    const why = (totals) => advise(position({ seats, totals }).view(), []).reason.why;
    expect(why([790, 700])).toBe("goes-out");
    expect(why([700, 830])).toBe("least-useful");
  });

  it("does not throw the card that completes an opponent's Rainbow", () => {
    const seats = [
      "deer:yellow duskmoor-red ashplains-blue",
      "gate-1 gate-2 guide-1 | deer:red deer:blue deer:green",
    ];
    expect(advise(position({ seats }).view(), []).move.card).not.toBe("greenfields-yellow");
  });
});

describe("a hint", () => {
  it("is the hard bot's own move, and is legal with no history too", () => {
    const reasons = new Set();
    for (const index of range(4)) {
      const { record, matches } = played(["hard", "normal"], index, { quickRounds: index === 0 });
      const history = [];
      for (const [step, { seat, move }] of record.actions.entries()) {
        history.push(...matches[step].events.map((told) => heardBy(told, 0)));
        if (seat !== 0) continue;
        const view = seatView(matchCollect, matches[step].state, 0);
        const advice = advise(view, history);
        expect(advice.move).toEqual(move);
        expect(check(view, advise(view, []).move)).toBeUndefined();
        reasons.add(advice.reason.why);
      }
    }
    expect(reasons.size).toBeGreaterThan(8);
  });

  it("counts the points that a discard would make", () => {
    const seats = ["duskmoor-red duskmoor-blue deer:red gate-1", "gate-2 gate-3"];
    expect(advise(position({ seats, pile: "duskmoor-green", phase: "draw" }).view(), [])).toEqual({
      move: { type: "draw", from: "discard" },
      reason: { why: "makes-meld", gain: 70 },
    });
  });

  it("asks for a card that it saw an opponent take", () => {
    const seats = ["duskmoor-red duskmoor-blue deer:red ashplains-blue", "duskmoor-green gate-2 gate-3"];
    const seen = { type: "drew", seat: 1, from: "discard", card: "duskmoor-green" };
    expect(advise(position({ seats }).view(), [seen])).toEqual({
      move: { type: "ask", place: "Duskmoor" },
      reason: { why: "ask", known: 1, unseen: 1 },
    });
  });
});
