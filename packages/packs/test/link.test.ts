import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { numbered } from "@matchtable/testing/positions/match-mastery";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fromLinkText, toLinkText } from "../src/link.ts";

const side = fc.string({ unit: "grapheme", minLength: 1, maxLength: 10 }).map((text) => `<${text}>`);

test("a pack comes back whole from its link, with a full stop after it too", async () => {
  const pack = fc.record({
    title: side,
    pairs: fc.array(fc.record({ name: side, meaning: side }), { minLength: 10 }),
  });
  await fc.assert(
    fc.property(pack, (sent) => {
      expect(fromLinkText(`${toLinkText(sent)}.`)).toEqual(sent);
    }),
    { seed: 15, numRuns: 50 },
  );
});

test("a link that is cut short, or unpacks past the limit, is no pack", () => {
  expect(fromLinkText(toLinkText({ title: "T", pairs: numbered(50) }).slice(0, -30))).toBeUndefined();
  const padded = (spaces) =>
    gzipSync(`["T",${" ".repeat(spaces)}${Array(10).fill('["a","b"]')}]`).toString("base64url");
  expect([fromLinkText(padded(1000))?.title, fromLinkText(padded(2 ** 21))]).toEqual(["T", undefined]);
});

test("a pack that is too large gets no link", () => {
  const pairs = numbered(200).map(({ name }) => ({ name, meaning: randomBytes(150).toString("hex") }));
  expect(toLinkText({ title: "T", pairs })).toBeUndefined();
});
