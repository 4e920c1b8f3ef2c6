import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import expected from "./fixtures/expected.json" with { type: "json" };
import { read } from "./read.ts";

test.each(Object.entries(expected))("%s gives its pairs, whatever it is called", async (fileName, pairs) => {
  const bytes = readFileSync(new URL(`fixtures/${fileName}`, import.meta.url));
  expect((await read(bytes, { fileName })).pairs).toEqual(pairs);
  expect((await read(bytes)).pairs).toEqual(pairs);
});
