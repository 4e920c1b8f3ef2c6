import { cards, position } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";
import { lacking, laysIn, laysOf, parseCard, scoreMeld } from "../../src/match-collect/index.ts";
import fixture from "../fixtures/meld-cases.json" with { type: "json" };

describe("the table of melds", () => {
  it.each(fixture.cases.map((each, index) => [index + 1, each.why, each.steps]))("%i: %s", (_, __, steps) => {
    const hand = steps.flatMap(({ lay, add }) => lay ?? add);
    let now = position({ seats: [`${hand.join(" ")} messenger-4`, ""] });
    for (const { lay, add, expect: expected } of steps) {
      const move = lay ? `meld ${lay.join(" ")}` : `meld ${add.join(" ")} > 0`;
      if (lay) expect(scoreMeld(lay.map(parseCard)) ?? "refused").toEqual(expected);
      if (expected === "refused") {
        expect(now.refusal(move)).toMatch(/not-a-meld|does-not-fit|pair-cannot-grow|lowers-score/);
      } else {
        now = now.play(move);
        expect(now.me.melds).toMatchObject([expected]);
      }
    }
  });

  it("scores plain ids, and never one card used twice", () => {
    expect(scoreMeld(cards("deer:red deer2:red"))).toEqual({ kind: "mirror-pair", points: 10 });
    expect(scoreMeld(cards("deer:red deer:red"))).toBeUndefined();
    expect(scoreMeld(cards("gate-1 gate-1 gate-2"))).toBeUndefined();
  });

  it("does not let twins and a Legendary turn into a Colour Set", () => {
    const now = position({
      seats: ["ashplains-red duskmoor-red gate-1 | deer:red deer2:red legendary-1", ""],
    });
    expect(now.refusal("meld ashplains-red duskmoor-red > 0")).toBe("does-not-fit");
  });

  it("keeps a Legendary off a natural Rainbow even in company", () => {
    const now = position({
      seats: ["legendary-1 deer2:red gate-1 | deer:red deer:blue deer:yellow deer:green", ""],
    });
    expect(now.refusal("meld legendary-1 deer2:red > 0")).toBe("lowers-score");
  });
});

describe("suggestions", () => {
  const { melds } = position({ seats: ["| deer:red deer:blue deer:yellow | gate-1 gate-2 gate-3", ""] }).me;
  const brief = (lays) => lays.map(({ kind, gain, onto }) => [kind, gain, onto]);

  it("lists a hand's melds and additions, best first", () => {
    const hand = cards("deer:green gate-4 duskmoor-red duskmoor-blue duskmoor-green thirstdunes-red");
    expect(brief(laysIn(hand, melds))).toEqual([
      ["location-group", 70, undefined],
      ["rainbow-set", 50, 0],
      ["wonder-set", 30, 1],
      ["mirror-pair", 10, undefined],
    ]);
  });

  it("leaves a card to discard without breaking a Rainbow", () => {
    const [best] = laysIn(cards("deer:red deer2:red deer:blue deer:yellow deer:green"), []);
    expect(best).toMatchObject({ kind: "rainbow-set", points: 80 });
  });

  it("says what a selection makes and grows", () => {
    expect(brief(laysOf(cards("deer2:red deer2:blue deer:green"), melds))).toEqual([
      ["rainbow-set", 70, 0],
      ["symbol-set", 30, undefined],
    ]);
  });

  it.each([
    ["ashplains-red duskmoor-red highcrag-red deephollow-red", { count: 1, colour: "red", points: 55 }],
    ["deer:red deer:blue deer:yellow", { kind: "rainbow-set", count: 1, colours: ["green"], points: 80 }],
    ["deer:red deer:blue legendary-1", { count: 1, colours: ["yellow", "green"], points: 60 }],
    ["duskmoor-red duskmoor-blue", { count: 1, place: "Duskmoor", points: 70 }],
    ["guide-1 guide-2", { count: 1, wonder: "guide", points: 70 }],
    ["deer:red deer:blue", { kind: "symbol-set", count: 1, symbol: "deer", points: 30 }],
  ])("says what %s lacks", (selection, lack) => {
    expect(lacking(cards(selection))[0]).toMatchObject(lack);
  });

  it("finds nothing near for no cards, or for cards with nothing in common", () => {
    expect(lacking([])).toEqual([]);
    expect(lacking(cards("deer:red duskmoor-blue"))).toEqual([]);
  });
});
