import { cards, position } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";
import { askablePlaces, availableLays, matchCollect } from "../../src/match-collect/index.ts";

const HAND = "deer:red deer:blue deer:green deer:yellow oldbridge-blue shelter-1 gate-1";
const SET = "meld deer:red deer:blue deer:green";

describe("a turn", () => {
  const now = position({ seats: [HAND, "oldbridge-green guide-1"] });

  it("belongs to one seat, and passes clockwise", () => {
    expect(now.refusal("discard guide-1", 1)).toBe("not-your-turn");
    expect(now.refusal("discard guide-1", 7)).toBe("not-seated");
    expect(now.refusal("discard guide-1")).toBe("not-in-hand");
    expect(now.refusal("discard no-such-card")).toBe("not-in-hand");
    expect(now.play("discard gate-1").board).toMatchObject({ active: 1, phase: "draw", pile: ["gate-1"] });
  });

  it("only goes forward, until a Gate starts it again", () => {
    expect(now.play("meld deer:blue deer:green deer:yellow").refusal("ask Oldbridge")).toBe(
      "too-late-to-ask",
    );
    expect(now.play("shelter shelter-1").refusal(SET)).toBe("too-late-to-meld");
    expect(now.play("gate gate-1", "draw deck", "ask Oldbridge", SET).me.melds).toHaveLength(1);
  });

  it("keeps a card back from every meld", () => {
    expect(position({ seats: ["deer:red deer2:red", ""] }).refusal("meld deer:red deer2:red")).toBe(
      "last-card",
    );
  });

  it("draws from the deck when the pile is empty, and may throw back what it took", () => {
    expect(position({ seats: [HAND, ""], phase: "draw" }).refusal("draw discard")).toBe("pile-empty");
    const before = position({ seats: [HAND, ""], pile: "guide-1", phase: "draw" });
    expect(before.play("draw discard", "discard guide-1").hands).toEqual(before.hands);
  });

  it("takes melds back last first, reopening the ask", () => {
    const once = now.play(SET, "meld deer:yellow > 0", "takeBack");
    expect(once.me.melds).toMatchObject([{ kind: "symbol-set", points: 30 }]);
    expect(askablePlaces(once.view())).toEqual([]);
    const twice = once.play("takeBack");
    expect(twice.board).toEqual(now.board);
    expect(askablePlaces(twice.view())).toEqual(["Oldbridge"]);
    expect(twice.refusal("takeBack")).toBe("nothing-to-take-back");
  });

  it("takes nothing back after a Wonder or a discard", () => {
    expect(now.play(SET, "shelter shelter-1").refusal("takeBack")).toBe("nothing-to-take-back");
    expect(now.play(SET, "gate gate-1", "draw deck").refusal("takeBack")).toBe("nothing-to-take-back");
    expect(now.play(SET, "discard gate-1", "draw deck").refusal("takeBack")).toBe("nothing-to-take-back");
  });
});

describe("the free ask", () => {
  const asker = "duskmoor-red duskmoor-blue gate-1 messenger-1";

  it("is spent by a miss, and is neither needed nor spent by a Messenger", () => {
    const now = position({ seats: [asker, "guide-1"] });
    const missed = now.play("ask Duskmoor", "gate gate-1", "draw deck");
    expect(missed.refusal("ask Duskmoor")).toBe("ask-spent");
    expect(missed.refusal("messenger messenger-1 Duskmoor")).toBeUndefined();
    expect(now.play("messenger messenger-1 Duskmoor").me.asked).toBeUndefined();
  });

  it("does not count melded cards, or take them", () => {
    const now = position({ seats: ["oldbridge-blue gate-1 | deer:red deer:blue deer:green", ""] });
    expect(now.refusal("ask Oldbridge")).toBe("ask-needs-two");
    const other = position({ seats: ["oldbridge-blue oldbridge-green", "gate-1 | deer:red deer2:red"] });
    expect(other.play("ask Oldbridge").hands).toEqual(other.hands);
  });

  it("does not put an emptied player out", () => {
    const emptied = position({ seats: [asker, "duskmoor-green"], deck: "guide-1 ..." }).play(
      "ask Duskmoor",
      "discard gate-1",
    );
    expect(emptied.board).toMatchObject({ phase: "draw", active: 1 });
    expect(emptied.play("draw deck", "discard guide-1").board.summary.tallies[1].goingOut).toBe(25);
  });

  it("tells everyone how many were given, and only giver and asker which", () => {
    const asked = position({ seats: [asker, "duskmoor-green", "duskmoor-yellow", "guide-1"] }).play(
      "ask Duskmoor",
    );
    const counts = [1, 2].map((seat) => ({ seat, count: 1 }));
    const full = ["duskmoor-green", "duskmoor-yellow"].map((id, index) => ({
      ...counts[index],
      cards: [id],
    }));
    expect([0, 1, 2, 3, undefined].map((seat) => asked.heard(seat)[0].gifts)).toEqual([
      full,
      [full[0], counts[1]],
      [counts[0], full[1]],
      counts,
      counts,
    ]);
  });
});

describe("quick rounds", () => {
  const quick = (hand, pile) =>
    position({ seats: [hand, ""], pile, phase: "draw", options: { quickRounds: true } });

  it("offers the discard only for a legal meld or addition", () => {
    expect(quick("deer:red gate-1", "deer:blue").refusal("draw discard")).toBe("cannot-use-discard");
    expect(quick("deer:red deer:green", "deer:blue").refusal("draw discard")).toBe("cannot-use-discard");
    expect(quick("deer2:blue deer:green", "deer:blue").refusal("draw discard")).toBeUndefined();
    expect(
      quick("gate-1 | deer:red deer2:red deer:green", "legendary-1").refusal("draw discard"),
    ).toBeUndefined();
  });

  it("demands that card in the first meld, again after taking it back", () => {
    const took = quick("deer:red deer2:red deer:green oldbridge-blue gate-1", "deer:blue").play(
      "draw discard",
    );
    for (const now of [took, took.play("ask Oldbridge"), took.play(SET, "takeBack")]) {
      for (const move of ["meld deer:red deer2:red", "gate gate-1", "discard gate-1"])
        expect(now.refusal(move)).toBe("meld-taken-card");
      expect(availableLays(now.view()).map(({ cards }) => cards.includes("highcrag-blue"))).toEqual([true]);
      expect(matchCollect.fallback(now.view()).cards).toEqual(expect.arrayContaining(cards("deer:blue")));
    }
    expect(took.play(SET, "gate gate-1", "draw deck").refusal("discard deer2:red")).toBeUndefined();
  });
});
