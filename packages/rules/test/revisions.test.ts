import { expect, test, vi } from "vitest";
import { gameAt, games } from "../src/games.ts";
import { advance, seatView } from "../src/index.ts";
import { readRecord, replayRecord, verifyRecord } from "../src/replay.ts";
import { recordText } from "./records.ts";

// A made-up revision, which refuses every move, supersedes the real ones.
vi.mock("../src/registry.ts", async (original) => {
  const { registry } = await original();
  const play = () => ({ error: { code: "changed", message: "These rules differ." } });
  const line = registry["match-mastery"];
  return { registry: { ...registry, "match-mastery": [{ ...line[0], revision: 99, play }, ...line] } };
});

const record = readRecord(recordText("match-mastery-revision-1-version-1.json"));

test("a new match gets the newest revision, and a stored one its own", () => {
  expect(games["match-mastery"].revision).toBe(99);
  expect([1, 99, 100].map((revision) => gameAt("match-mastery", revision)?.revision)).toEqual([
    1,
    99,
    undefined,
  ]);
});

test("a match file is verified by the revision that it names", () => {
  expect(verifyRecord(record)).toBeUndefined();
  expect(verifyRecord({ ...record, revision: 99 }).error.inner.code).toBe("changed");
  expect(verifyRecord({ ...record, revision: 100 }).error.code).toBe("newer-record");
});

test("an unfinished match plays on by its own revision", () => {
  const match = replayRecord({ ...record, actions: record.actions.slice(0, 5) });
  const [seat] = match.game.status(match.state).awaiting;
  const move = match.game.fallback(seatView(match.game, match.state, seat));
  expect(advance(match, { at: record.actions[5].at, seat, move }).game.revision).toBe(1);
});
