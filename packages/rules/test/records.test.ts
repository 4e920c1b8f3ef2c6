import { expect, test } from "vitest";
import { readRecord, verifyRecord } from "../src/replay.ts";
import { RECORD_FILES, recordText } from "./records.ts";

test.each(RECORD_FILES)("%s reads whole and is verified", (name) => {
  const { game, revision, seats, actions, result } = JSON.parse(recordText(name));
  const record = readRecord(recordText(name));
  expect(record).toMatchObject({ game, revision, seats, actions, result });
  expect(verifyRecord(record)).toBeUndefined();
});
