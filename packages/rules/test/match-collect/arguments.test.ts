import { cards, position } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";

describe("points that tables argue over", () => {
  it("opens a turn with one draw and nothing else", () => {
    const now = position({
      seats: ["deer:red deer2:red oldbridge-blue gate-1", ""],
      pile: "guide-1",
      phase: "draw",
    });
    for (const move of ["ask Oldbridge", "meld deer:red deer2:red", "gate gate-1", "discard gate-1"])
      expect(now.refusal(move)).toBe("draw-first");
    expect(now.play("draw deck").hands[0]).toEqual([...now.hands[0], now.deck[0]]);
    expect(now.play("draw deck").refusal("draw discard")).toBe("already-drawn");
  });

  it("gives just the pile's top card, useful or not", () => {
    const now = position({ seats: ["deer:red", ""], pile: "gate-1 duskmoor-blue", phase: "draw" }).play(
      "draw discard",
    );
    expect(now.hands[0]).toEqual(cards("deer:red duskmoor-blue"));
    expect(now.board.pile).toEqual(["gate-1"]);
  });

  it("counts a card in a single meld", () => {
    const reds = "ashplains-red duskmoor-red highcrag-red deephollow-red";
    const now = position({ seats: [`deer:red deer:blue deer:green ${reds} gate-1`, ""] });
    expect(now.refusal(`meld deer:red ${reds}`)).toBeUndefined();
    expect(now.play("meld deer:red deer:blue deer:green").refusal(`meld deer:red ${reds}`)).toBe(
      "not-in-hand",
    );
  });

  it("grows earlier melds by 10, 30 and 30", () => {
    const melds =
      "deer:red deer:blue deer:green | duskmoor-red duskmoor-blue duskmoor-green | gate-1 gate-2 gate-3";
    const now = position({ seats: [`deer2:red duskmoor-yellow gate-4 guide-1 | ${melds}`, ""] });
    const grown = now.play("meld deer2:red > 0", "meld duskmoor-yellow > 1", "meld gate-4 > 2");
    expect(grown.me.melds.map(({ points }) => points)).toEqual([40, 100, 100]);
  });

  it("keeps opponents' melds out of reach", () => {
    const now = position({ seats: ["deer:yellow gate-1", "gate-2 | deer:red deer:blue deer:green"] });
    expect(now.refusal("meld deer:yellow > 0")).toBe("no-such-meld");
  });

  it("promotes a Symbol Set to a Rainbow, which goes on growing", () => {
    const now = position({ seats: ["deer:yellow deer2:red gate-1 | deer:red deer:blue deer:green", ""] });
    const rainbow = now.play("meld deer:yellow > 0");
    expect(rainbow.heard()).toMatchObject([{ type: "melded", kind: "rainbow-set", points: 80, gain: 50 }]);
    expect(rainbow.play("meld deer2:red > 0").me.melds[0]).toMatchObject({ kind: "rainbow-set", points: 90 });
  });

  it("allows one Wonder, and another after each Gate", () => {
    const now = position({ seats: ["gate-1 gate-2 shelter-1 shelter-2 gate-3", ""] });
    expect(now.play("shelter shelter-1").refusal("gate gate-1")).toBe("one-wonder");
    const chain = now.play("gate gate-1", "draw deck", "gate gate-2", "draw deck", "shelter shelter-1");
    expect(chain.me.wonders).toEqual(cards("gate-1 gate-2 shelter-1"));
    expect(chain.refusal("shelter shelter-2")).toBe("one-wonder");
  });

  it("leaves the pile alone on a Gate, so two of its cards can be taken running", () => {
    const now = position({ seats: ["gate-1", ""], pile: "deer:red deer:blue", phase: "draw" });
    const gated = now.play("draw discard", "gate gate-1");
    expect(gated.board).toMatchObject({ active: 0, phase: "draw", pile: cards("deer:red") });
    expect(gated.status.turn).toBe(now.status.turn + 1);
    expect(gated.play("draw discard").hands[0]).toEqual(cards("deer:blue deer:red"));
  });

  it("lets a discarded Wonder come back, but never a played one", () => {
    const now = position({ seats: ["gate-1 guide-1", "shelter-1 offering-1"] });
    const next = now.play("gate gate-1", "draw deck", "discard guide-1", "draw deck");
    expect(next.refusal("shelter shelter-1 gate-1")).toBe("not-in-pile");
    expect(next.refusal("offering offering-1 gate-1 / shelter-1")).toBe("not-in-pile");
    expect(next.play("shelter shelter-1 guide-1").hands[1]).toContain("guide-1");
  });

  it("wants a pair for the free ask and pays nothing for a miss, unlike a Messenger", () => {
    const now = position({
      seats: ["duskmoor-red duskmoor-blue deer:red messenger-1", "gate-1"],
      deck: "gate-2 ...",
    });
    expect(now.refusal("ask Oldbridge")).toBe("ask-needs-two");
    expect(now.play("ask Duskmoor").hands).toEqual(now.hands);
    expect(now.play("messenger messenger-1 Rainvale").hands[0]).toEqual(
      cards("duskmoor-red duskmoor-blue deer:red gate-2"),
    );
  });

  it("reaches the bottom of the pile with a Shelter or an Offering", () => {
    const now = position({
      seats: ["shelter-1 offering-1 deer:red gate-1", ""],
      pile: "legendary-1 deer:blue guide-1",
    });
    expect(now.play("shelter shelter-1 legendary-1").board.pile).toEqual(cards("deer:blue guide-1"));
    const swapped = now.play("offering offering-1 legendary-1 deer:blue / gate-1 deer:red");
    expect(swapped.hands[0]).toEqual(cards("shelter-1 legendary-1 deer:blue"));
    expect(swapped.board.pile).toEqual(cards("guide-1 gate-1 deer:red"));
  });

  it("trades a whole hand through an Offering", () => {
    const hand = "deer:red deer:blue gate-1 guide-1 duskmoor-red";
    const now = position({ seats: [`offering-1 ${hand}`, ""] });
    const traded = now.play(`trade offering-1 ${hand}`);
    expect(traded.hands[0]).toEqual(now.deck.slice(0, 5));
    expect(traded.board).toMatchObject({ pile: cards(hand), phase: "discard" });
  });

  it("sweeps up a place from every opponent with a Messenger, and then draws nothing", () => {
    const now = position({ seats: ["messenger-1", "duskmoor-red gate-1 duskmoor-blue", "duskmoor-green"] });
    expect(now.play("messenger messenger-1 Duskmoor").hands).toEqual([
      cards("duskmoor-red duskmoor-blue duskmoor-green"),
      ["gate-1"],
      [],
    ]);
  });
});
