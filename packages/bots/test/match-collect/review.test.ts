import { advance, seatView } from "@matchtable/rules";
import { availableLays, check, matchCollect, meldMove, tally } from "@matchtable/rules/match-collect";
import { position } from "@matchtable/testing/positions/match-collect";
import { describe, expect, it } from "vitest";
import { askWorth } from "../../src/match-collect/ask-worth.ts";
import { gainOf } from "../../src/match-collect/best-melds.ts";
import { CardMemory } from "../../src/match-collect/hard/card-memory.ts";
import { review } from "../../src/match-collect/index.ts";
import { normalMove } from "../../src/match-collect/normal.ts";
import { played, range } from "./playing.ts";

/** Like normal, but it never asks. */
const silent = (view) =>
  normalMove({ ...view, board: { ...view.board, phase: view.board.phase.replace("ask", "meld") } });
/** It never melds, and throws whatever it drew. */
const idle = (view) => matchCollect.fallback(view);
/** It lays its poorest meld first. */
const hasty = (view) =>
  availableLays(view).length > 0 ? meldMove(availableLays(view).at(-1)) : normalMove(view);

function momentsOf(player, kind) {
  const found = range(6).flatMap((index) => {
    const { record, matches } = played([player, "normal"], index);
    return review(record, 0).map((moment) => ({
      ...moment,
      match: matches[moment.action],
      done: record.actions[moment.action],
    }));
  });
  const ofKind = found.filter((moment) => moment.kind === kind);
  expect(ofKind.length).toBeGreaterThan(0);
  return ofKind;
}

function pointsFrom(match, lays) {
  const melds = ({ state }) => tally(state.board.players[0], []).melds;
  return (
    melds(lays.reduce((now, lay) => advance(now, { at: 0, seat: 0, move: meldMove(lay) }), match)) -
    melds(match)
  );
}

describe("a review", () => {
  it("lists a few moments of the player's own, costliest first", () => {
    const { record, matches } = played([idle, "normal"], 1);
    const moments = review(record, 0);
    expect(moments).toHaveLength(5);
    expect(moments).toEqual(moments.toSorted((a, b) => b.points - a.points));
    for (const { action, round } of moments)
      expect(matches[action].state.board).toMatchObject({ round, active: 0 });
  });

  it("leaves out turns that a stand-in or the clock played, and a round that was cut short", () => {
    const { record } = played([idle, "normal"], 1);
    const all = review(record, 0);
    const byOthers = all.map(({ action }) => action);
    expect(review({ ...record, byOthers }, 0).filter(({ action }) => byOthers.includes(action))).toEqual([]);
    expect(review({ ...record, byOthers: range(record.actions.length) }, 0)).toEqual([]);

    const [{ action, round }] = all;
    const actions = [...record.actions.slice(0, action + 1), { at: 0, end: true }];
    expect(review({ ...record, actions }, 0).filter((mistake) => mistake.round === round)).toEqual([]);
  });

  it("shows melds left in hand, which score what it says", () => {
    for (const { match, lays, points } of momentsOf(idle, "better-meld"))
      expect(pointsFrom(match, lays)).toBe(points);
  });

  it("shows melds that beat the ones laid", () => {
    for (const { match, lays, points, done } of momentsOf(hasty, "melded-worse")) {
      expect(done.move.type).toBe("meld");
      expect(pointsFrom(match, lays)).toBeGreaterThan(points);
    }
  });

  it("shows a discard that belonged in a meld", () => {
    for (const { card, lays, points, done } of momentsOf(idle, "meldable-discard")) {
      expect(done.move).toEqual({ type: "discard", card });
      expect(lays[0].cards).toContain(card);
      expect(gainOf(lays)).toBeGreaterThanOrEqual(points);
    }
  });

  it("shows an ask that was open and never used", () => {
    for (const { match, place } of momentsOf(silent, "unused-ask"))
      expect(check(seatView(matchCollect, match.state, 0), { type: "ask", place })).toBeUndefined();
  });

  it("prices an ask by the odds, not by what the opponent held", () => {
    const worth = (theirs) =>
      askWorth(
        position({
          seats: ["duskmoor-red duskmoor-blue gate-1", theirs],
          pile: "duskmoor-yellow",
          deck: "...",
        }).view(),
        new CardMemory(0),
        "Duskmoor",
      );
    const others =
      "gate-2 gate-3 gate-4 guide-1 guide-2 guide-3 guide-4 shelter-1 shelter-2 shelter-3 shelter-4";
    // One card is missing, and 12 of the 84 unseen cards are in their hand.
    expect(worth(`${others} duskmoor-green`)).toEqual({ points: 10, chance: 14 });
    expect(worth(`${others} deer:red`)).toEqual({ points: 10, chance: 14 });
  });

  it("refuses a record that does not replay", () => {
    const { record } = played(["normal", "normal"], 1);
    expect(() => review({ ...record, seed: "f".repeat(64) }, 0)).toThrow(/not legal/);
  });
});
