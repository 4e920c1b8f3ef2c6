import { matchKey, seededRandom } from "@matchtable/rules";
import { matchRace } from "@matchtable/rules/match-race";
import { numbered } from "@matchtable/testing/positions/match-mastery";
import { expect, test } from "vitest";
import { matchRaceStrategy as strategy } from "../../src/match-race/index.ts";
import { playOut } from "../../src/play-out.ts";

const pack = { title: "Test", pairs: numbered(40) };

function winsOfFirst(players: string[], matches: number) {
  const terms = { options: matchRace.options.parse({}), seats: players.length, people: [], pack };
  const won = Array.from({ length: matches }, (_, index) => {
    const bots = players.map((level, seat) =>
      (strategy.baselines[level] ?? strategy.create)({
        level,
        seat,
        pack,
        random: seededRandom(`${index} ${seat}`),
      }),
    );
    const key = matchKey(index.toString(16).padStart(64, "0"), []);
    return (
      `${matchRace.status([...playOut(matchRace, terms, key, bots)].at(-1).match.state).winners}` === "0"
    );
  });
  return won.filter(Boolean).length;
}

test("knowing half the pack beats tapping at random, as fast as allowed, 95 times in 100", () => {
  expect(winsOfFirst(["normal", "random"], 100)).toBeGreaterThanOrEqual(95);
});

test("each level beats the one below", () => {
  expect(winsOfFirst(["hard", "normal"], 20)).toBeGreaterThan(15);
  expect(winsOfFirst(["normal", "easy"], 20)).toBeGreaterThan(15);
});

test("a bot hurries when the people have finished, but not to beat the clock", () => {
  const paceAt = (doneAt?: number) => {
    const lanes = [{ person: true, doneAt }, { cleared: 15 }];
    return strategy.pace({ pairs: 20, lanes, endsAt: 180_000 }, { level: "easy", seat: 1 });
  };
  expect(paceAt(60_000)).toBeLessThan(500);
  expect(paceAt(170_000)).toBe(paceAt(undefined));
});
