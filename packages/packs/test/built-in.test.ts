import { packSchema } from "@matchtable/rules";
import { expect, test } from "vitest";
import { builtInPacks, DEFAULT_PACK_ID, defaultPack } from "../src/built-in/index.ts";
import { readPack, toCsv } from "../src/reader/index.ts";

test("there are four packs, with given names as the default", () => {
  expect(Object.keys(builtInPacks)).toEqual(["given-names", "capitals", "elements", "spanish"]);
  expect(builtInPacks[DEFAULT_PACK_ID]).toBe(defaultPack);
  expect(builtInPacks.constructor).toBeUndefined();
});

test.each(Object.entries(builtInPacks))("%s has 40 or more pairs, no side twice", async (_, pack) => {
  expect(packSchema.parse(pack)).toEqual(pack);
  expect(pack.pairs.length).toBeGreaterThanOrEqual(40);
  const sides = pack.pairs.flatMap(({ name, meaning }) => [name.toLowerCase(), meaning.toLowerCase()]);
  expect(new Set(sides).size).toBe(sides.length);
  expect((await readPack({ text: toCsv(pack.pairs) })).pairs).toEqual(pack.pairs);
});
