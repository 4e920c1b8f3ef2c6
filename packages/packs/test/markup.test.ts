import { csv, FRENCH, joined } from "@matchtable/testing/pack-files";
import { expect, test } from "vitest";
import { read, readFixture } from "./read.ts";

const note = async (front, back = "x", options = {}) =>
  (await read(`#html:true\n${joined(FRENCH)}\n${csv([[front, back]], "\t")}`, options)).entries.at(-1);

test("an export keeps the meaning of its markup", async () => {
  const { pairs, remarks } = await readFixture("anki-markup.txt");
  expect(pairs.slice(0, 7)).toEqual([
    ["one thousandth", "10⁻³"],
    ["water", "H₂O"],
    ["to go", "went | gone"],
    ["[…], in the north", "Oslo is in Norway"],
    ["[…] is in Peru", "Lima"],
    ["The area of a square is […]", "a²"],
    ["el sol", "sun"],
  ]);
  expect([pairs.length, remarks]).toEqual([16, ["9 picture"]]);
});

test.each([
  ['x<span style="vertical-align: super; font-size: 60%">2</span>', "x²"],
  ['CO<span style="VERTICAL-ALIGN:sub">2</span>', "CO₂"],
  ['e<span style="position:relative;top:-0.5em">n+1</span>', "eⁿ⁺¹"],
  ['<span style="margin-top:-1px">10</span>', "10"],
  ["SO<sub>4</sub><sup><b>2</b>&minus;</sup>", "SO₄²⁻"],
  ["x<sup>1/2</sup>y", "x^(1/2)y"],
  ["V<sub>cc</sub>", "V_(cc)"],
  ["<math><msup><mi>x</mi><mn>3</mn></msup></math>", "x³"],
  ["<table><tr><th>I<th>we<tr><td>am<td>are</table>", "I | we\nam | are"],
  ["<ul><li>one<li>two</ul>", "one\ntwo"],
  ['a<span style="display: none">hidden</span><!-- <b>x</b> -->b', "ab"],
  ['<a title="a > b">link</a> 1 < 2', "link 1 < 2"],
  ["<ruby>日本<rp>(</rp><rt>にほん</rt><rp>)</rp></ruby>語", "日本[にほん]語"],
  ["日本[にほん]", "日本[にほん]"],
  ["\\(\\pi r^2\\) and [$]x_{n-1}[/$]", "π r² and xₙ₋₁"],
  ["<anki-mathjax>\\frac{a+b}{2}</anki-mathjax>", "(a+b)/2"],
  ["\\[\\frac{1}{2}mv^2\\]", "(1/2)mv²"],
  ["\\(\\sqrt{x^{2}+1}\\)", "√(x²+1)"],
  ["\\(a^\\alpha\\)", "a^(α)"],
])("%s reads as %s", async (html, text) => {
  expect(await note(html)).toEqual({ row: 12, name: text, meaning: "x" });
});

test.each([
  ["{{c1::a::hint {{c2::b}}}} c", "[…] c", "a"],
  ["{{c1::\\(e^{x^{2}}\\)}} grows", "[…] grows", "e^(x²)"],
  ["{{c1::{}} opens a block", "[…] opens a block", "{"],
  ["{{c12::<b>bold</b>}} std::map {x}", "[…] std::map {x}", "bold"],
  ["never {{c1::closed", "never […]", "closed"],
])("the cloze %s is %s with %s", async (text, name, meaning) => {
  expect(await note(text, "")).toMatchObject({ name, meaning });
});

test("a cloze can be filled in instead, to go with the next field", async () => {
  expect(await note("{{c1::Il}} pleut", "It rains", { clozes: false })).toMatchObject({
    name: "Il pleut",
    meaning: "It rains",
  });
});

test("what cannot be shown is pointed out", async () => {
  expect(await note("\\(\\oint_C F\\)")).toMatchObject({ name: "\\(\\oint_C F\\)", doubt: "formula" });
  expect(await note("What is this?<img src=a.png>")).toMatchObject({
    name: "What is this?",
    doubt: "picture",
  });
  expect(await note("[sound:a.mp3]")).toMatchObject({ omission: "sound" });
  expect((await readFixture("anki-notes.txt")).notices).toEqual(["The cards' sounds were left out."]);
});

test("cards with pictures for one side are called that, and a column of pictures is passed over", async () => {
  expect(await readFixture("pictures-as-html.csv")).toMatchObject({
    pairs: [],
    error: { code: "too-few-pairs", message: expect.stringContaining("is a picture") },
  });
  expect((await readFixture("pictures-as-html.csv", { html: false })).pairs).toHaveLength(10);
  expect((await read(csv(FRENCH.map((cells, at) => [`<img src="${at}.png">`, ...cells])))).pairs).toEqual(
    FRENCH,
  );
});
