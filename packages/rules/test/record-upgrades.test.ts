import { expect, test, vi } from "vitest";
import { RECORD_VERSION } from "../src/record.ts";
import { readRecord, verifyRecord } from "../src/replay.ts";
import { recordText } from "./records.ts";

// Two made-up versions come first. The second needs what the first makes, so their order shows.
vi.mock("../src/record-upgrades.ts", () => ({
  RECORD_UPGRADES: [
    ({ log, ...file }) => ({ ...file, moves: log.entries }),
    ({ moves, ...file }) => ({ ...file, actions: moves }),
  ],
}));

const { actions, ...rest } = JSON.parse(recordText("memory-revision-1-version-1.json"));
const read = (fields) => readRecord(JSON.stringify({ ...rest, ...fields }));

test.each([
  { version: 1, log: { entries: actions } },
  { version: 2, moves: actions },
  { version: 3, actions },
])("a file of version $version is brought to the newest, and verified", (fields) => {
  expect(RECORD_VERSION).toBe(3);
  expect(read(fields)).toEqual({ ...rest, version: 3, actions });
  expect(verifyRecord(read(fields))).toBeUndefined();
});

test("an old file that is damaged is refused, whether or not an upgrade trips on it", () => {
  expect(read({ version: 1 }).error.params).toEqual({ reason: "upgrade", version: 1 });
  expect(read({ version: 2 }).error.params).toEqual({ reason: "field", path: "actions" });
});

test.each([
  [4, "newer-record"],
  [0, "bad-record"],
  [1.5, "bad-record"],
  ["1", "bad-record"],
])("version %j is refused as %s", (version, code) => {
  expect(read({ version, actions }).error.code).toBe(code);
});
