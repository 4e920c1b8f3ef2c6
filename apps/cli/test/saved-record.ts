import { readFileSync } from "node:fs";
import { seatView } from "@matchtable/rules";
import { readRecord, replayRecord, verifyRecord } from "@matchtable/rules/replay";
import { expect } from "vitest";

export function verified(file: string) {
  const record = readRecord(readFileSync(file, "utf8"));
  expect(record.error ?? verifyRecord(record)).toBeUndefined();
  return record;
}

/** The saved match is sound, and passes through the view. */
export function expectViewInReplay({ view, replay }) {
  const views = [];
  replayRecord(verified(replay), ({ game, state }) => views.push(seatView(game, state, view.seat)));
  expect(views).toContainEqual(view);
}
