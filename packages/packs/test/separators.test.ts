import { csv, FRENCH, joined, PLAIN } from "@matchtable/testing/pack-files";
import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

describe("between the sides", () => {
  const marks = [
    "\t",
    "\t\t",
    ",",
    ";",
    "; ",
    "|",
    " | ",
    " - ",
    " – ",
    "–",
    "—",
    " — ",
    " -- ",
    " − ",
    "- ",
    ": ",
    ":",
    " : ",
    "：",
    "=",
    " = ",
    "   ",
    "::",
    " => ",
    " -> ",
    "→",
    "|||",
    "##",
    " / ",
    "~",
    "***",
    "<sep>",
    ";;",
  ];
  test.each(marks)("%j is found, with commas and hyphens in the cards", async (mark) => {
    const { pairs, remarks } = await read(joined(FRENCH, mark));
    expect(pairs).toEqual(FRENCH);
    expect(remarks).toEqual([]);
  });

  test.each([", ", "，", "、"])("%j is found where nothing else could be", async (mark) => {
    expect((await read(joined(PLAIN, mark))).pairs).toEqual(PLAIN);
  });

  test.each([",", ";", "\t", "|"])("CSV with %j needs no warning", async (delimiter) => {
    const rows = [...FRENCH, ["a; b | c", 'one "two"\nthree, four']];
    expect(await read(csv([["Term", "Definition"], ...rows], delimiter))).toMatchObject({
      pairs: rows,
      warnings: [],
    });
  });

  test.each([
    ["decimal commas", (at) => [`Element ${at}`, `${at},008`], ";"],
    ["times", (at) => [`${at}:30`, `half past ${at}`], ","],
    ["sums", (at) => [`${at}+${at}`, `${at * 2}`], "="],
    ["differences", (at) => [`${at + 9} - ${at}`, `nine, ${at}`], " = "],
    ["years", (at) => [`19${at}0–19${at}9`, `decade ${at}`], ": "],
    ["plurals", (at) => [`der Hund${at}, -e`, `dog${at}`], " = "],
    ["synonyms", (at) => [`word${at}`, `one; two; three ${at}`], ","],
    ["addresses", (at) => [`site${at}`, `https://example.org/${at}`], ","],
    ["scopes", (at) => [`std::f${at}`, `function ${at}`], " - "],
    ["numbers", (at) => [`${at}`, `${at * at}`], ","],
  ])("%s are not taken for separators", async (_, row, mark) => {
    const rows = Array.from({ length: 10 }, (_, at) => row(at));
    expect((await read(joined(rows, mark))).pairs).toEqual(rows);
  });

  test("two that fit equally are both named, and either can be chosen", async () => {
    const text = joined(
      PLAIN.map(([name, meaning], at) => [`${name},n${at}`, meaning]),
      ";",
    );
    expect((await read(text)).notices).toEqual([expect.stringMatching(/at semicolons or at commas/)]);
    expect((await read(text, { separator: "comma" })).pairs[0]).toEqual(["le cerf", "n0;deer"]);
  });

  test("single spaces part two words or two scripts, with a warning, and never a list of one side", async () => {
    const rows = [..."一二三四五六七八九十"].map((name, at) => [name, `the number ${at + 1}`]);
    expect(await read(joined(rows, " "))).toMatchObject({
      pairs: rows,
      notices: [expect.stringMatching(/at spaces/)],
    });
    expect((await read(PLAIN.map(([name]) => name).join("\n"))).error.code).toBe("no-separator");
  });

  test("any text can be given as the separator", async () => {
    expect((await read(joined(FRENCH, " (means) "), { separator: "(means)" })).pairs).toEqual(FRENCH);
  });

  test.each(["sep=;\n", '"SEP=;"\r\n'])("%j settles it", async (line) => {
    const rows = PLAIN.map(([name, meaning]) => [`${name},x`, meaning]);
    expect(await read(line + joined(rows, ";"))).toMatchObject({ pairs: rows, warnings: [] });
  });
});

describe("between the cards", () => {
  test.each(["\r\n", "\r", "\r\r\n", "\n\n", ";", "; ", ";\n", ";;", "||", " ### "])(
    "%j is found",
    async (end) => {
      for (const mark of ["\t", ",", " - "])
        expect((await read(joined(FRENCH, mark, end) + end)).pairs, mark).toEqual(FRENCH);
    },
  );

  test("a semicolon or a line break inside a meaning stays in it", async () => {
    const rows = FRENCH.with(3, ["l’été", "summer; summertime"]).with(5, ["l’étoile", "star\nasterisk"]);
    expect(await read(joined(rows, "\t", ";"))).toMatchObject({ pairs: rows, remarks: ["4 joined"] });
  });

  test("a name over its meaning, with blank lines between cards", async () => {
    expect((await read(joined(FRENCH, "\n", "\n\n"))).pairs).toEqual(FRENCH);
  });

  test("a wide table with commas in its cells is still a table", async () => {
    const rows = PLAIN.map(([name, meaning]) => [`${name}, n.`, `${meaning}, x`, "a, b", "c, d"]);
    expect((await read(joined(rows, ";"))).pairs).toEqual(rows.map((cells) => cells.slice(0, 2)));
  });
});

describe("quotation marks", () => {
  test("are text in a Quizlet export, even unpaired or around a whole side", async () => {
    const rows = FRENCH.with(1, ["open", '"never closed'])
      .with(4, ["inch", '1"'])
      .with(6, ["said", '"hello"']);
    expect((await read(joined(rows))).pairs).toEqual(rows);
    const whole = FRENCH.with(6, ["said", '"hello"']);
    expect((await read(joined(whole))).pairs).toEqual(whole);
  });

  test("a stray one in CSV costs no other row", async () => {
    const { pairs, remarks } = await read(`name,meaning\nstray,"never closed\n${csv(FRENCH)}`);
    expect(pairs).toEqual([["stray", '"never closed'], ...FRENCH]);
    expect(remarks).toEqual(["2 open-quote"]);
  });

  test("may follow a space", async () => {
    const rows = [...FRENCH, ["cried", 'he said, "no"']];
    const text = rows
      .map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(", "))
      .join("\n");
    expect((await read(text)).pairs).toEqual(rows);
  });

  test("a comma that should have been quoted is kept, and pointed out", async () => {
    const { pairs, remarks } = await read(`name,meaning\n${csv(FRENCH)}mille,1,000`);
    expect([pairs.at(-1), remarks]).toEqual([["mille", "1,000"], ["12 several-separators"]]);
  });
});

describe("typed lists", () => {
  test.each(["N. ", "N) ", "(N) ", "N.\t", "N.", "- ", "* ", "• ", "•\t", "- [ ] "])(
    "lose the mark %j",
    async (mark) => {
      const text = FRENCH.map((cells, at) => mark.replace("N", at + 1) + cells.join(" - ")).join("\n");
      expect(await read(text)).toMatchObject({ pairs: FRENCH, warnings: [] });
    },
  );

  test("keep a number or a hyphen that is the name", async () => {
    const rows = PLAIN.map(([, meaning], at) => [at % 2 ? `-suffix${at}` : `${at}.5`, meaning]);
    expect((await read(joined(rows, " - "))).pairs).toEqual(rows);
    const ordinals = PLAIN.map(([, meaning], at) => [`${at + 1}.`, meaning]);
    expect((await read(joined(ordinals, " - "))).pairs).toEqual(ordinals);
  });

  test("may drift between separators, and have headings and run-over lines", async () => {
    const text = `Week 3: French\n${joined(FRENCH, " - ")}\nVerbs\naller – to go\nvoir = to see\n  or to notice\nlire-to read\na - b - c`;
    const { pairs, remarks, title } = await read(text);
    expect(pairs.slice(10)).toEqual([
      ["aller", "to go"],
      ["voir", "to see\nor to notice"],
      ["lire", "to read"],
      ["a", "b - c"],
    ]);
    expect(remarks).toEqual([
      "1 title",
      "12 no-separator",
      "14 joined",
      "16 other-separator",
      "17 several-separators",
    ]);
    expect(title).toBe("Week 3: French");
  });

  test("a loose line is joined or left out on request", async () => {
    expect((await read(`${joined(FRENCH, " - ")}\npane`, { joinLines: true })).pairs.at(-1)[1]).toBe(
      "window\npane",
    );
    expect((await read(`${joined(FRENCH)}\npane`, { joinLines: false })).remarks).toEqual([
      "11 no-separator",
    ]);
  });

  test("a Markdown table in a fence", async () => {
    const rows = [["French", "English"], ["---", ":-:"], ...FRENCH].map(
      (cells) => `| ${cells.join(" | ")} |`,
    );
    expect((await read(["```", ...rows, "```"].join("\n"))).pairs).toEqual(FRENCH);
  });
});

describe("Anki", () => {
  const notes = (front, back) => `${joined(FRENCH)}\n${csv([[front, back]], "\t")}`;

  test("HTML, sounds and clozes become plain text", async () => {
    const last = async (front, back) =>
      (await read(`#separator:Tab\n#html:true\n${notes(front, back)}`)).pairs.at(-1);
    expect(
      await last(
        '<span class="a">x &lt; y</span>[sound:a.mp3]',
        "<style>b{}</style>one<br>two<div>caf&eacute;</div>",
      ),
    ).toEqual(["x < y", "one\ntwo\ncafé"]);
    expect(await last("{{c1::Paris::city}} is in {{c2::France}}", "")).toEqual([
      "[…] is in […]",
      "Paris, France",
    ]);
  });

  test("a side that is only a picture is left out", async () => {
    expect((await read(`#html:true\n${notes("<img src=a.jpg>", "cat")}`)).remarks).toEqual(["12 picture"]);
  });

  test("named columns are a header", async () => {
    const rows = FRENCH.map(([name, meaning], at) => [`id${at}`, meaning, name]);
    expect(
      (await read(`#separator:Semicolon\n#guid column:1\n#columns:guid;Back;Front\n${csv(rows, ";")}`)).pairs,
    ).toEqual(FRENCH);
  });

  test("named columns are a header when every cell is quoted too", async () => {
    const rows = [["#columns:Back", "Front"], ...FRENCH.map((cells) => cells.toReversed())];
    const text = rows.map((cells) => `"${cells.join('"\t"')}"`).join("\n");
    expect((await read(`#html:true\n${text}`)).pairs).toEqual(FRENCH);
  });

  test("an export survives being saved again by a spreadsheet", async () => {
    const rows = [
      ["#separator:tab", "", ""],
      ["#html:true", "", ""],
      ["#deck column:1", "", ""],
      ...FRENCH.map((cells) => ["Deck", ...cells]),
    ];
    expect(await read(csv(rows, ";"))).toMatchObject({ pairs: FRENCH, warnings: [] });
  });

  test("elsewhere HTML is a card's own text, unless asked", async () => {
    const text = notes("<b>bold</b>", "a tag");
    expect((await read(`#html:false\n${text}`)).pairs.at(-1)[0]).toBe("<b>bold</b>");
    expect(await read(text)).toMatchObject({
      notices: [expect.stringMatching(/HTML/)],
      pairs: [...FRENCH, ["<b>bold</b>", "a tag"]],
    });
    expect((await read(text, { html: true })).pairs.at(-1)[0]).toBe("bold");
  });
});
