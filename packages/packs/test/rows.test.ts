import { csv, FRENCH, joined, PLAIN } from "@matchtable/testing/pack-files";
import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

const flipped = FRENCH.map(([name, meaning]) => [meaning, name]);

describe("headers", () => {
  test.each([
    "NAME,MEANING",
    "Front,Back",
    "Questions,Answers",
    "french_word,English meaning",
    "Term (French),Definition",
    "Français,Anglais",
    "Wort,Übersetzung",
    "Término,Definición",
    "Слово,Перевод",
    "単語,意味",
    "단어,뜻",
    "الكلمة,المعنى",
    "Column1,Column2",
    "Side A,Side B",
    "Country,Capital",
    "Mot,Was es heisst",
  ])("%s is not a pair", async (header) => {
    expect(await read(`${header}\n${csv(FRENCH)}`)).toMatchObject({ pairs: FRENCH, remarks: [] });
  });

  test.each(["Meaning,Name", "back,front", "Translation,French"])(
    "%s puts the names second",
    async (header) => {
      expect((await read(`${header}\n${csv(flipped)}`)).pairs).toEqual(FRENCH);
    },
  );

  test("one that could be a pair is pointed out", async () => {
    expect((await read(`país,country\n${csv(FRENCH)}`)).warnings).toEqual([
      expect.stringMatching(/^Row 1 .* taken as the header/),
    ]);
    expect((await read(`term,meaning\n${csv(FRENCH)}`)).warnings).toEqual([]);
  });

  test("unknown words over a column of numbers are a header", async () => {
    const rows = PLAIN.map(([name], at) => [name, `${at * 7}`]);
    expect((await read(csv([["Thing", "Weight"], ...rows]))).pairs).toEqual(rows);
  });

  test.each([[["word", "palabra"]], [["Tiere", "Beasts"]], [["le nom", "name"]]])(
    "%j stays a pair, with a doubt",
    async (first) => {
      expect(await read(csv([first, ...FRENCH]))).toMatchObject({
        pairs: [first, ...FRENCH],
        remarks: ["1 maybe-header"],
      });
    },
  );

  test("words of headers further down are pairs", async () => {
    const rows = FRENCH.with(5, ["question", "answer"]).with(1, ["deutsch", "German"]);
    expect((await read(csv(rows))).pairs).toEqual(rows);
    const languages = [
      ["anglais", "English"],
      ["allemand", "German"],
      ["espagnol", "Spanish"],
      ["italien", "Italian"],
      ["francais", "French"],
    ];
    expect((await read(csv([...languages, ...FRENCH]))).pairs).toHaveLength(15);
  });

  test("a first pair is kept when a blank row follows it, or when it only sounds like a title", async () => {
    for (const above of ["la semaine,week\n\n", "Animals,week 3\n"])
      expect(await read(above + csv(FRENCH))).toMatchObject({
        pairs: [above.trim().split(","), ...FRENCH],
        remarks: ["1 maybe-title"],
      });
  });

  test("the guess can be overruled both ways", async () => {
    expect((await read(csv(FRENCH), { header: true })).pairs).toEqual(FRENCH.slice(1));
    expect((await read(`name,meaning\n${csv(FRENCH)}`, { header: false })).pairs[0]).toEqual([
      "name",
      "meaning",
    ]);
  });

  test.each([
    "French\n",
    "French,\n,\n",
    "Words for class 4, week 3\n\n",
    "Deck,Nature\nExported,2024-01-05\n\n",
    "# French\n",
  ])("%j above the cards is listed and left out", async (title) => {
    for (const header of ["", "Term,Definition\n"]) {
      const { pairs, warnings } = await read(title + header + csv(FRENCH));
      expect(pairs).toEqual(FRENCH);
      expect(warnings[0]).toMatch(/^Row 1 .* was left out/);
    }
  });
});

describe("columns", () => {
  const wide = (make) => csv(FRENCH.map(([name, meaning], at) => make(name, meaning, at)));

  test.each([
    ["an index", wide((name, meaning, at) => [`${at + 1}`, name, meaning])],
    ["an unnamed index", `,Word,Meaning\n${wide((name, meaning, at) => [`${at}`, name, meaning])}`],
    ["notes after", wide((name, meaning, at) => [name, meaning, at % 3 ? "" : "hard"])],
    ["a deck's name before", wide((name, meaning) => ["Nature", name, meaning])],
    ["a gender between", wide((name, meaning, at) => [name, "mf"[at % 2], meaning])],
    [
      "named ones all around",
      `ID,Example,Meaning,Notes,Term\n${wide((name, meaning, at) => [`x${at}`, `e${at}`, meaning, `n${at}`, name])}`,
    ],
  ])("with %s, the cards are found and the rest is named", async (_, text) => {
    expect(await read(text)).toMatchObject({
      pairs: FRENCH,
      warnings: [expect.stringMatching(/leaving out column/)],
    });
  });

  test("empty ones need no word", async () => {
    expect(await read(wide((name, meaning) => ["", name, "", meaning, "", ""]))).toMatchObject({
      pairs: FRENCH,
      warnings: [],
    });
  });

  test("an empty or missing one is not made up for by the commas in the other", async () => {
    const meanings = PLAIN.map(([, meaning]) => `${meaning}, or so`);
    expect((await read(["NAME;MEANING", ...meanings].join("\n;"))).remarks[0]).toBe("2 no-name");
    expect((await read(["MEANING", ...meanings].join("\n"))).notices[0]).toMatch(/only one column/);
  });

  test("any two can be chosen, and swapped", async () => {
    const text = wide((name, meaning, at) => [name, `x${at}`, meaning]);
    expect(await read(text, { columns: [0, 2], swap: true })).toMatchObject({ pairs: flipped, warnings: [] });
  });
});

describe("rows", () => {
  const odd = [
    ["", "no name"],
    ["no meaning", ""],
    ["long", "x".repeat(301)],
    FRENCH[0],
    ["lookup", "#N/A"],
    ["Name", "Meaning"],
    ["????", "lost"],
    ["fits", "x".repeat(300)],
    ["Total", "12"],
  ];
  const text = csv([["name", "meaning"], ...FRENCH, ["", ""], ...odd]);

  test("each one left out has its line and its reason", async () => {
    const { pairs, remarks, warnings } = await read(text);
    expect(pairs).toHaveLength(12);
    expect(remarks).toEqual([
      "13 no-name",
      "14 no-meaning",
      "15 too-long",
      "16 duplicate",
      "17 error-value",
      "18 header",
      "19 lost-letters",
      "21 total",
    ]);
    expect(warnings[2]).toBe("Row 15 (“long”) was left out. A side is longer than 300 characters.");
  });

  test("a fix brings a row in or takes it out, within the limits", async () => {
    const fixes = new Map([
      [2, null],
      [14, { name: " now ", meaning: "has one" }],
      [15, { name: "long", meaning: "y".repeat(301) }],
    ]);
    const { pairs, remarks } = await read(text, { fixes });
    expect(pairs.slice(9, 11)).toEqual([["now", "has one"], FRENCH[0]]);
    expect(remarks.slice(0, 3)).toEqual(["2 removed", "13 no-name", "15 too-long"]);
  });

  test("one with more cells than a wide header is not guessed at", async () => {
    const rows = FRENCH.map((cells) => [...cells, "note"]);
    expect((await read(csv([["name", "meaning", "notes"], ...rows, ["a", "b", "c", "d"]]))).remarks).toEqual([
      "12 extra-cells",
    ]);
  });

  test("text is tidied, and keeps the joiners that scripts need", async () => {
    const row = ["\u202ee\u0301te\u0301\u200b\0", "می\u200cروم\u00a0 👩\u200d🔧 \x1b[32m=1+1\x1b[0m"];
    expect((await read(joined([...FRENCH, row]))).pairs.at(-1)).toEqual([
      "été",
      "می\u200cروم 👩\u200d🔧 =1+1",
    ]);
  });
});
