import { advance, matchKey, seatView, startMatch, termsOf } from "@matchtable/rules";
import { matchCollect } from "@matchtable/rules/match-collect";
import { matchMastery } from "@matchtable/rules/match-mastery";
import { position } from "@matchtable/testing/positions/match-collect";
import { lettered } from "@matchtable/testing/positions/match-mastery";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { describe as collectLine } from "../src/games/match-collect/history-lines.ts";
import { reasonPhrase } from "../src/games/match-collect/turn/hint-text.ts";
import { preview } from "../src/games/match-collect/turn/prompt-text.ts";
import { growthOf } from "../src/games/match-collect/turn/turn.ts";
import { fateOf, hindsightOf } from "../src/games/match-mastery/hindsight.ts";
import { describe as masteryLine } from "../src/games/match-mastery/history-lines.ts";
import { describe as memoryLine } from "../src/games/memory/history-lines.ts";
import { loadCatalogue } from "../src/i18n/catalogues.ts";

// These hold icons, which only the app's own build can load.
vi.mock("../src/stage/cards/art.ts", () => ({}));
vi.mock("../src/kit/index.ts", () => ({}));

beforeAll(() =>
  Promise.all(["shell", "table", "match-collect", "memory", "match-mastery"].map(loadCatalogue)),
);

const NAMES = ["North", "South"];

function turnAt({ match }, selected) {
  return { view: seatView(matchCollect, match.state, 0), selected, yours: true, seated: true };
}

describe("Match & Collect", () => {
  test("a hint in quick rounds says that the discard must be melded", () => {
    const { match } = position({
      seats: ["oldbridge-red rainvale-red gate-1", "guide-1"],
      phase: "draw",
      options: { quickRounds: true },
    });
    const move = { type: "draw", from: "discard" };
    expect(reasonPhrase({ why: "builds-hand" }, move, match.state.board)).toMatch(/must meld it at once/);
    const usual = { ...match.state.board, quickRounds: false };
    expect(reasonPhrase({ why: "builds-hand" }, move, usual)).not.toMatch(/meld/);
  });

  test("after a Wonder, nothing invites a meld", () => {
    const seats = ["shelter-1 deer:green deer2:red gate-1 | deer:red deer:blue deer:yellow", "guide-1"];
    const before = position({ seats });
    const after = before.play("shelter shelter-1");
    expect(preview(turnAt(before, ["gate-1"]))[1]).toMatch(/another turn/);
    expect(growthOf(turnAt(before, []))[0]).toBeDefined();
    expect(growthOf(turnAt(after, []))).toEqual([undefined]);
    for (const card of after.hands[0])
      expect(preview(turnAt(after, [card]))[1]).toBe("Discard it to end your turn.");
    expect(preview(turnAt(after, after.hands[0]))[1]).toMatch(/^You cannot meld/);
  });

  test("the last card is not said to have others that match it", () => {
    const last = position({ seats: ["deer:red", "guide-1"] });
    expect(preview(turnAt(last, last.hands[0]))[1]).toMatch(/go out/);
  });
});

test("every game says that a match was ended early, and when nobody won it", () => {
  const { match } = position({ seats: ["deer:red", "guide-1"] });
  const [scored] = advance(match, { at: 0, end: true }).events;
  expect(collectLine(scored.everyone, NAMES)).toMatch(/^The match was ended early\. Round 1 scores/);
  expect(memoryLine({ type: "ended", ending: "stopped" }, NAMES)).toBe("The match was ended early.");
  expect(collectLine({ type: "won", winners: [] }, NAMES)).toMatch(/^Nobody/);
  expect(masteryLine({ type: "finished", winners: [] }, NAMES)).toMatch(/^Nobody/);
});

describe("Match Mastery's review", () => {
  /** A match in which seat 0 tries a wrong pair whenever it can, and the indexes of those tries. */
  function blundered() {
    const record = {
      game: "match-mastery",
      revision: matchMastery.revision,
      options: matchMastery.options.parse({ pairs: 10 }),
      seats: NAMES.map((name) => ({ name })),
      pack: { title: "Letters", pairs: lettered(10) },
      seed: "12".repeat(32),
      contributions: [null, null],
      startedAt: 0,
      actions: [],
    };
    let match = startMatch(
      matchMastery,
      termsOf(matchMastery, record),
      matchKey(record.seed, [null, null]),
      0,
    );
    const tries = [];
    while (match.state.phase === "play") {
      const seat = match.state.active;
      const view = seatView(matchMastery, match.state, seat);
      const [name] = view.secret.names;
      const meaning = name && view.board.middle.meaning.find((one) => one !== name.toLowerCase());
      const [laid] = view.secret.meanings;
      const lay = laid ? { type: "lay", side: "meaning", text: laid } : matchMastery.fallback(view);
      const move = seat === 0 && meaning ? { type: "match", side: "name", name, meaning } : lay;
      if (move !== lay) tries.push({ index: record.actions.length, name, meaning });
      record.actions.push({ at: 0, seat, move });
      match = advance(match, record.actions.at(-1));
    }
    record.actions.push({ at: 0, end: true });
    return { record, tries, misses: match.state.misses[0] };
  }

  test("it counts a person's own misses, and none that were made for them", () => {
    const { record, tries, misses } = blundered();
    expect(tries.length).toBeGreaterThan(2);
    expect(new Set(hindsightOf(record, 0).mistaken)).toEqual(new Set(misses.mistaken));
    // The last try repeats a meaning that the stand-in has already missed.
    const own = tries.at(-1);
    const byOthers = [...record.actions.keys()].filter((index) => index !== own.index);
    const { board, mistaken, overlooked, moments } = hindsightOf({ ...record, byOthers }, 0);
    expect(mistaken.map((at) => board.review[at].name).sort()).toEqual(
      [own.name, own.meaning.toUpperCase()].sort(),
    );
    expect(overlooked).toEqual([]);
    expect(mistaken.map((pair) => moments.get(pair))).toEqual([own.index, own.index]);
  });

  test("a pair that was collected is not said to be left in the middle with its duplicate", () => {
    const pair = { name: "A", meaning: "a" };
    const board = { middle: { name: ["A"], meaning: ["a"] }, collected: [{ ...pair, seat: 0 }] };
    expect(fateOf(pair, board, 0)).toBe("You collected it");
    expect(fateOf(pair, board, 1)).toBe("One copy was left in the middle");
    expect(fateOf(pair, { ...board, collected: [] }, 0)).toBe("Left in the middle");
  });
});
