import { FRENCH, joined, zip } from "@matchtable/testing/pack-files";
import { expect, test } from "vitest";
import { READER_LIMITS } from "../src/reader/index.ts";
import { read } from "./read.ts";

const file = (text) => Buffer.from(text, "latin1");
const numbered = (count) => joined(Array.from({ length: count }, (_, at) => [`name ${at}`, `meaning ${at}`]));

test.each([
  [".xls", file("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")],
  ["a PDF", file("%PDF-1.7\n")],
  ["an image", file("\x89PNG\r\n\x1a\n")],
  ["an image", file("\xff\xd8\xff\xe0")],
  ["an image", file("\0\0\0\x18ftypheic")],
  ["an Anki package", zip({ "deck/": "", "collection.anki21": "" })],
  ["Word", zip({ "word/document.xml": "" })],
  ["OpenDocument", zip({ "content.xml": "" })],
  ["no workbook", zip({ "cards.csv": "a,b" })],
  ["rich text", file("{\\rtf1\\ansi}")],
  ["JSON", file('[\n  {"name": "a", "meaning": "b"}]')],
  ["a web page", file("<!DOCTYPE html><table>")],
  ["binary data", Uint8Array.from({ length: 3000 }, (_, at) => (at * 167 + (at >> 8)) % 256)],
])("a file that is %s is refused by name", async (what, bytes) => {
  expect((await read(bytes)).error).toEqual({
    code: "unsupported-file",
    message: expect.stringContaining(what),
  });
});

test("cards about web pages are not one", async () => {
  expect((await read(joined([["<html>", "the root"], ...FRENCH]))).pairs).toHaveLength(11);
});

test("ten pairs and five thousand can be played; nine and one more cannot", async () => {
  expect((await read(numbered(10))).error).toBeUndefined();
  expect((await read(numbered(5000))).error).toBeUndefined();
  expect((await read(numbered(9))).error).toEqual({
    code: "too-few-pairs",
    message: "Found 9 pairs. A pack needs at least 10 to play.",
  });
  for (const count of [5001, 100_000])
    expect((await read(numbered(count))).error).toEqual({
      code: "too-many-pairs",
      message: expect.stringContaining("at most 5,000 pairs"),
    });
  expect((await read(" \n,,\n")).error.code).toBe("empty");
});

test("5 MB is read and a byte more is not, in a file or pasted", async () => {
  const full = Buffer.alloc(READER_LIMITS.bytes, "\n");
  full.write(joined(FRENCH));
  expect((await read(full)).pairs).toEqual(FRENCH);
  expect((await read(Buffer.concat([full, file("\n")]))).error.message).toBe(
    "The file is over the limit of 5 MB.",
  );
  expect((await read(`${full}\n`)).error.message).toBe("The text is over the limit of 5 MB.");
});

// A pattern that backtracks would take hours on any of these, and so would fail by the suite's own timeout.
test.each([
  " ",
  '"',
  'a,"\n',
  "a,",
  "<b ",
  "\u0301\u0323",
  "- ",
  "x\n",
  "{{c1::",
  "\\(",
  "<sup>",
  "1:1",
  "漢[",
  "\u200d",
])("a megabyte of %j gets an answer", async (unit) => {
  const { pairs, error } = await read(
    `#html:true\n${joined(FRENCH)}\nlast\tx${unit.repeat(2 ** 20 / unit.length)}y`,
  );
  expect(pairs?.slice(0, 10) ?? error.code).toEqual(pairs ? FRENCH : expect.stringMatching(/^too-many/));
});
