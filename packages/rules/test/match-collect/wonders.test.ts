import { cards, position } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";

const FOUR = "deer:red deer:blue deer:yellow deer:green";
const holding = (hand, rest) => position({ seats: [hand, "duskmoor-red"], ...rest });

describe("any Wonder", () => {
  it("has only its own ability, and a Legendary none", () => {
    const now = holding("legendary-1 guide-1 deer:red");
    expect(now.refusal("gate legendary-1")).toBe("no-ability");
    expect(now.refusal("gate guide-1")).toBe("wrong-wonder");
    expect(now.refusal("gate deer:red")).toBe("wrong-wonder");
    expect(now.refusal("gate gate-1")).toBe("not-in-hand");
  });

  it("is not played by being melded or discarded", () => {
    const now = holding("gate-1 gate-2 gate-3 guide-1 shelter-1").play("meld gate-1 gate-2 gate-3");
    expect(now.refusal("guide guide-1")).toBeUndefined();
    expect(now.play("discard shelter-1").me).toMatchObject({ wonders: [], sheltered: false });
  });

  it.each([
    ["gate gate-1", "", undefined],
    ["guide guide-1", "deer:red", undefined],
    ["guide guide-1", "", "deck-empty"],
    ["messenger messenger-1 Rainvale", "deer:red", undefined],
    ["messenger messenger-1 Duskmoor", "", "last-card"],
    ["shelter shelter-1 gate-4", "deer:red", undefined],
    ["shelter shelter-1", "deer:red", "last-card"],
    ["offering offering-1 gate-4 / gate-4", "deer:red", "last-card"],
    ["trade offering-1", "deer:red", "last-card"],
  ])("as the last card: %s, with a deck of [%s], is refused as %s", (move, deck, code) => {
    expect(holding(move.split(" ")[1], { deck, pile: "gate-4" }).refusal(move)).toBe(code);
  });
});

describe("a Guide", () => {
  const looking = holding("guide-1 gate-1", { deck: `${FOUR} gate-2` }).play("guide guide-1");

  it("shows four, keeps two and orders the rest", () => {
    expect(looking.view().secret.shown).toEqual(cards(FOUR));
    const kept = looking.play("keep deer:blue deer:yellow / deer:green deer:red");
    expect(kept.hands[0]).toEqual(cards("gate-1 deer:blue deer:yellow"));
    expect(kept.deck).toEqual(cards("deer:green deer:red gate-2"));
    expect(kept.refusal("gate gate-1")).toBe("one-wonder");
  });

  it("waits for a proper answer", () => {
    expect(looking.refusal("discard gate-1")).toBe("guide-open");
    for (const move of [
      "deer:red",
      "deer:red deer:red",
      "deer:red gate-2",
      "deer:red deer:blue / deer:green",
    ])
      expect(looking.refusal(`keep ${move}`)).toBe("bad-keep");
    expect(looking.refusal("keep deer:red deer:blue / deer:red deer:green")).toBe("bad-keep");
  });

  it("shows what a short deck has", () => {
    const kept = holding("guide-1 gate-1", { deck: "deer:red" }).play("guide guide-1", "keep deer:red");
    expect(kept.hands[0]).toEqual(cards("gate-1 deer:red"));
  });
});

describe("a Messenger", () => {
  it("draws nothing from an empty deck", () => {
    expect(
      holding("messenger-1 gate-1", { deck: "" }).play("messenger messenger-1 Rainvale").hands[0],
    ).toEqual(["gate-1"]);
  });
});

describe("a Shelter", () => {
  const now = holding("shelter-1 gate-1 deer:red deer:blue", { deck: "", pile: "guide-1" });

  it("protects the hand only when played on it", () => {
    const mine = (move) => now.play(move, "discard deer:blue").board.summary.tallies[0];
    expect(mine("shelter shelter-1")).toMatchObject({ wonders: 5, penalty: 0, score: 5 });
    expect(mine("shelter shelter-1 guide-1")).toMatchObject({ wonders: 5, penalty: -25, score: -20 });
  });

  it("still takes a card when another is down", () => {
    const second = holding("shelter-1 shelter-2 deer:red", { deck: "gate-1 gate-2 gate-3" })
      .play("shelter shelter-1", "discard deer:red", "draw deck", "discard gate-1", "draw deck")
      .play("shelter shelter-2 deer:red");
    expect(second.me).toMatchObject({ sheltered: true, handSize: 2 });
  });
});

describe("an Offering", () => {
  const now = holding("offering-1 gate-1 gate-2 gate-3", { pile: FOUR, deck: "guide-1 guide-2" });

  it("may be for nothing, or give back what it took", () => {
    expect(now.play("offering offering-1 /").hands[0]).toEqual(cards("gate-1 gate-2 gate-3"));
    expect(now.play("trade offering-1").hands[0]).toEqual(cards("gate-1 gate-2 gate-3"));
    expect(now.play("offering offering-1 deer:red / deer:red").board.pile.at(-1)).toBe("oldbridge-red");
  });

  it.each([
    ["offering offering-1 deer:red deer:blue deer:green / gate-1 gate-2 gate-3", "take-too-many"],
    ["offering offering-1 deer:red deer:blue / gate-1", "uneven-offering"],
    ["offering offering-1 deer:red deer:red / gate-1 gate-2", "not-in-pile"],
    ["offering offering-1 deer:red / offering-1", "not-in-hand"],
    ["trade offering-1 gate-1 gate-1", "not-in-hand"],
    ["trade offering-1 gate-1 gate-2 gate-3", "deck-too-small"],
  ])("refuses %s", (move, code) => {
    expect(now.refusal(move)).toBe(code);
  });
});

describe("cards from the deck", () => {
  const now = holding("guide-1 offering-1 messenger-1 gate-1", { deck: `${FOUR} ...` });

  it.each([
    ["a draw", now.play("gate gate-1", "draw deck")],
    ["a Guide", now.play("guide guide-1")],
    ["a Guide's choice", now.play("guide guide-1", "keep deer:red deer:blue")],
    ["a Messenger's miss", now.play("messenger messenger-1 Rainvale")],
    ["a trade", now.play("trade offering-1 gate-1")],
  ])("are told to their owner alone after %s", (_, after) => {
    const mentioned = (seen) => cards(FOUR).filter((id) => JSON.stringify(seen).includes(id));
    expect(mentioned(after.heard(0))).toContain("oldbridge-red");
    expect(mentioned([after.heard(1), after.heard(undefined), after.view(1)])).toEqual([]);
  });
});
