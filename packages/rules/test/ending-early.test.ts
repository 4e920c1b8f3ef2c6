import { deal } from "@matchtable/testing/positions/match-collect";
import { expect, test } from "vitest";
import { advance, matchStatus } from "../src/index.ts";
import { tally } from "../src/match-collect/index.ts";
import { readRecord, verifyRecord } from "../src/replay.ts";
import { recordText } from "./records.ts";

const released = JSON.parse(recordText("match-collect-revision-1-version-1.json"));

test("Match & Collect scores the round in play as if the deck had run out, with nobody going out", () => {
  const match = deal(3);
  const { board, secrets } = match.state;
  const scores = board.players.map((player, seat) => tally(player, secrets[seat].hand).score);
  expect(Math.max(...scores)).toBeLessThan(0);
  expect(matchStatus(advance(match, { at: 0, end: true }))).toMatchObject({ scores, reason: "ended" });
});

test("a seat resigns once, and the match goes on unless that ends it", () => {
  const match = advance(deal(3), { at: 0, resign: 1 });
  expect(matchStatus(match).over).toBe(false);
  expect(advance(match, { at: 0, resign: 1 }).error.code).toBe("already-resigned");
  expect(matchStatus(advance(match, { at: 0, resign: 2, end: true }))).toMatchObject({
    winners: [0],
    reason: "resigned",
  });
});

test("a file of version 1 keeps its version, and cannot claim a reason or a seat that it has not", () => {
  expect(readRecord(JSON.stringify(released))).toEqual(released);
  const claimed = { ...released, result: { ...released.result, reason: "resigned" } };
  expect(verifyRecord(claimed).error.code).toBe("wrong-result");
  const actions = [{ at: released.startedAt, resign: 9 }, ...released.actions];
  expect(verifyRecord({ ...released, actions }).error.code).toBe("illegal-action");
});
