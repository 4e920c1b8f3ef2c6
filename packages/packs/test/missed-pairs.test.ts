import { numbered } from "@matchtable/testing/positions/match-mastery";
import { expect, test } from "vitest";
import { toAnkiText } from "../src/anki-text.ts";
import { toppedUp } from "../src/top-up.ts";
import { read } from "./read.ts";

test("missed pairs are topped up to ten, and never cut", () => {
  const pack = numbered(30);
  expect(toppedUp([pack[2], pack[20], pack[2]], pack)).toEqual(
    [2, 20, 0, 1, 3, 4, 5, 6, 7, 8].map((at) => pack[at]),
  );
  expect(toppedUp(pack.slice(15), pack)).toEqual(pack.slice(15));
  expect(toppedUp([pack[0]], Array(10).fill(pack[1]))).toHaveLength(10);
});

test("the file for Anki reads back as it was written", async () => {
  const pairs = [
    ["#1", 'the "first"'],
    ["<b>", "a, b; c"],
    ["日本[にほん]", "Japan"],
    ["=1+1", "two\nlines"],
  ];
  const text = toAnkiText(pairs.map(([name, meaning]) => ({ name, meaning })));
  expect((await read(new TextEncoder().encode(text), { fileName: "missed.txt" })).pairs).toEqual(pairs);
  expect(toAnkiText([{ name: "кот⁅kot⁆", meaning: "cat" }])).toContain('"кот[kot]"\t"cat"');
});
