import { commitmentTo, GAME_IDS, matchKey, seededRandom, termsOf } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { readRecord, verifyRecord } from "@matchtable/rules/replay";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playOut, strategies } from "../src/index.ts";

const [SEED, BITS, OTHER] = ["11", "22", "33"].map((byte) => byte.repeat(32));
const pack = {
  title: "Squares",
  pairs: Array.from({ length: 12 }, (_, n) => ({ name: `${n}²`, meaning: `${n * n}` })),
};

function recordOf(id: (typeof GAME_IDS)[number]) {
  const game = games[id];
  const table = {
    options: game.options.parse({}),
    seats: [{ name: "North" }, { name: "Otter", bot: "easy" }],
    pack,
  };
  const bots = [0, 1].map((seat) =>
    strategies[id].create({ level: "normal", seat, random: seededRandom(`${seat}`), pack }),
  );
  const contributions = [BITS, null];
  const steps = [...playOut(game, termsOf(game, table), matchKey(SEED, contributions), bots)];
  const { scores, winners } = game.status(steps.at(-1).match.state);
  const header = { format: "matchtable-match", version: 1, game: id, revision: game.revision, ...table };
  const actions = steps.slice(1).map(({ action }) => action);
  const shuffle = { commitment: commitmentTo(SEED), seed: SEED, contributions };
  return readRecord(
    JSON.stringify({ ...header, ...shuffle, startedAt: 0, actions, result: { scores, winners } }),
  );
}

describe.each(GAME_IDS)("a record of %s", (id) => {
  const record = recordOf(id);
  const fault = (change: object, witnessed = {}) =>
    verifyRecord({ ...record, ...change }, witnessed)?.error.code;

  test("is verified as it stands, also against what a player witnessed", () => {
    expect(fault({}, { commitment: commitmentTo(SEED), bits: BITS, result: record.result })).toBeUndefined();
  });

  test("is caught with another seed, even under a commitment to match", () => {
    expect(fault({ seed: OTHER })).toBe("wrong-seed");
    const swapped = { seed: OTHER, commitment: commitmentTo(OTHER) };
    expect(fault(swapped)).toBe("illegal-action");
    expect(fault(swapped, { commitment: record.commitment })).toBe("other-commitment");
  });

  test("is caught with a contribution changed, dropped or given to a bot", () => {
    expect(fault({ contributions: [OTHER, null] })).toBe("illegal-action");
    expect(fault({ contributions: [null, null] }, { bits: BITS })).toBe("bits-left-out");
    expect(fault({ contributions: [BITS, OTHER] })).toBe("bot-contributed");
  });

  test("is caught with another score or winner", () => {
    const { scores, winners } = record.result;
    const raised = { scores: scores.with(0, scores[0] + 5), winners };
    expect(fault({ result: raised })).toBe("wrong-result");
    expect(fault({ result: { scores, winners: [] } })).toBe("wrong-result");
    expect(fault({}, { result: raised })).toBe("wrong-result");
  });

  test("is caught with a move out of turn, a move after the end, or its end cut off", () => {
    const { actions } = record;
    const index = actions.findIndex((action, at) => at > 5 && action.move && action.move.type !== "ready");
    const outOfTurn = { ...actions[index], seat: 1 - actions[index].seat };
    expect(fault({ actions: actions.toSpliced(index, 0, outOfTurn) })).toBe("illegal-action");
    expect(fault({ actions: [...actions, actions.at(-1)] })).toBe("illegal-action");
    expect(fault({ actions: actions.slice(0, -1) })).toBe("unfinished");
  });

  test("with any field replaced by anything gets an answer, never an exception", async () => {
    const property = fc.property(fc.constantFrom(...Object.keys(record)), fc.jsonValue(), (field, value) => {
      const read = readRecord(JSON.stringify({ ...record, [field]: value }));
      const answer = read.error ? read : verifyRecord(read);
      if (!["options", "pack", "startedAt"].includes(field)) expect(answer?.error.message).toMatch(/\.$/);
    });
    await fc.assert(property, { seed: 9, numRuns: 150 });
  });
});

test.each([
  ['{"format":"matchtable-ma', "bad-record"],
  ["null", "bad-record"],
  ['{"format":"matchtable-match","version":1}', "bad-record"],
  ['{"format":"matchtable-match","version":999}', "newer-record"],
])("the file %s is refused as %s", (text, code) => {
  expect(readRecord(text).error.code).toBe(code);
});
