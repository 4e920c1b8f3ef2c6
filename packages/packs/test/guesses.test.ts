import { csv, FRENCH, joined, PLAIN } from "@matchtable/testing/pack-files";
import { describe, expect, test } from "vitest";
import { read, readFixture } from "./read.ts";

test("keys and line numbers are not cards, with a header or without", async () => {
  expect((await readFixture("anki-key-columns.tsv")).pairs[0]).toEqual(["el sol", "sun"]);
  const rows = FRENCH.map((cells, at) => [`N5-00${at}`, `${1718081905739 + at * 31}`, `${at + 1}`, ...cells]);
  expect((await read(joined(rows))).pairs).toEqual(FRENCH);
});

describe("numbers before the names", () => {
  test("stay where they tell the names apart, unless asked", async () => {
    const { pairs, layout } = await readFixture("ordinal-dates.txt");
    expect([pairs[0], pairs[9], layout.listMarks]).toEqual([
      ["1. Mai", "May 1"],
      ["10. Mai", "May 10"],
      false,
    ]);
    expect((await readFixture("ordinal-dates.txt", { listMarks: true })).pairs[0][0]).toBe("Mai");
  });

  test.each([
    ["skip", PLAIN.map(([name, meaning], at) => [`${at * 3 + 2}. ${name}`, meaning])],
    [
      "come again in the meaning",
      PLAIN.map(([name, meaning], at) => [`${at + 1}. ${name}`, `${meaning} ${at + 1}`]),
    ],
  ])("stay where they %s", async (_, rows) => {
    expect((await read(joined(rows))).pairs).toEqual(rows);
  });

  test("stay on just the two items of a list that would become equal, or on all if asked", async () => {
    const rows = [...PLAIN, ["bank", "shore"], ["bank", "lender"]].map(([name, meaning], at) => [
      `${at + 1}. ${name}`,
      meaning,
    ]);
    expect(await read(joined(rows, " - "))).toMatchObject({
      pairs: [...PLAIN, ...rows.slice(10)],
      layout: { listMarks: true },
    });
    expect((await read(joined(rows, " - "), { listMarks: false })).pairs).toEqual(rows);
  });
});

test("a header that is also a pair of opposites is pointed out, unless its capitals set it apart", async () => {
  const name = "first-row-like-a-header.tsv";
  expect((await readFixture(name)).warnings).toEqual([expect.stringMatching(/^Row 1 \(“front, back”\)/)]);
  expect((await readFixture(name, { header: false })).pairs).toHaveLength(11);
  expect((await read(`Front\tBack\n${joined(FRENCH)}`)).warnings).toEqual([]);
});

describe("a line with no separator in a Quizlet export", () => {
  test("begins the next name if it is a question or one of its choices", async () => {
    const { pairs, remarks } = await readFixture("quizlet-term-of-several-lines.txt");
    expect(pairs.slice(0, 2)).toEqual([
      ["Which is a mammal?\na) shark\nb) whale", "whale"],
      ["Which is a bird?\na) bat\nb) owl", "owl"],
    ]);
    expect([pairs.length, remarks]).toEqual([12, ["3 joined-name", "6 joined-name"]]);
  });

  test("otherwise continues the card before, with a doubt on both, and can be sent the other way", async () => {
    const text = `${joined(FRENCH)}\nloose\nlast\tone`;
    expect((await read(text)).remarks).toEqual(["10 joined", "12 after-joined"]);
    expect((await read(text, { joinLines: "next" })).pairs).toEqual([...FRENCH, ["loose\nlast", "one"]]);
  });
});

test("closing semicolons and a spreadsheet's quotes are removed with a word, and can be kept", async () => {
  const closed = `${joined(PLAIN, "\t", ";\n")};`;
  expect(await read(closed)).toMatchObject({ pairs: PLAIN, notices: [expect.stringContaining("“;”")] });
  expect((await read(closed, { cardSeparator: "\n" })).pairs[0][1]).toBe("deer;");
  const quoted = `${joined(PLAIN)}\nsaid\t"no, never"`;
  expect((await read(quoted)).notices).toEqual([expect.stringMatching(/^Quotation marks/)]);
  expect((await read(quoted, { quotes: false })).pairs.at(-1)[1]).toBe('"no, never"');
});

test("a column of readings is named, and can be shown above the names", async () => {
  const plain = await readFixture("with-readings.csv");
  expect([plain.pairs[0], plain.notices]).toEqual([
    ["山", "mountain"],
    [expect.stringContaining("“reading”")],
  ]);
  const shown = await readFixture("with-readings.csv", { readings: 1 });
  expect([shown.pairs[0], shown.notices]).toEqual([["山[やま]", "mountain"], []]);
  const rows = [
    ["日本語", "日本[にほん] 語[ご]", "Japanese"],
    ["ねこ", "ねこ", "cat"],
    ["дом", "dom", "house"],
  ];
  expect(
    (await read(csv(rows), { header: false, columns: [0, 2], readings: 1 })).pairs.map(([name]) => name),
  ).toEqual(["日本[にほん] 語[ご]", "ねこ", "дом⁅dom⁆"]);
});

test("a pair that looks like an earlier one is a duplicate, and look-alike letters get a warning", async () => {
  const rows = [
    ["peace", "שלום"],
    ["peace", "שלום\u200f"],
    ["cop", "officer"],
    ["сор", "litter"],
    ["m", "a"],
    ["rn", "b"],
    ["力", "power"],
    ["カ", "ka"],
  ];
  expect((await read(joined([...FRENCH, ...rows]))).remarks).toEqual([
    "12 duplicate",
    "13 look-alike",
    "14 look-alike",
    "17 look-alike",
    "18 look-alike",
  ]);
});

test("more pairs than a pack holds come in parts that miss none", async () => {
  const rows = Array.from({ length: 10_001 }, (_, at) => [`name ${at}`, `meaning ${at}`]);
  const text = joined([...rows.slice(0, 4000), ["lonely", ""], ...rows.slice(4000)]);
  const whole = await read(text);
  expect(whole.error.message).toMatch(/Choose one of the 3 parts/);
  const parts = await Promise.all(whole.parts.map((_, at) => read(text, { part: at + 1 })));
  expect(parts.map(({ error, pairs, remarks }) => [error, pairs.length, remarks.length])).toEqual([
    [undefined, 3334, 0],
    [undefined, 3334, 1],
    [undefined, 3333, 0],
  ]);
  expect(parts.flatMap(({ pairs }) => pairs).join()).toBe(rows.join());
});
