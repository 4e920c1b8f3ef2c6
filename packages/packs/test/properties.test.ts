import { packSchema } from "@matchtable/rules";
import { ankiPackage, collection } from "@matchtable/testing/anki-package";
import { csv, FRENCH, workbook } from "@matchtable/testing/pack-files";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { inEnglish, warningsOf } from "../src/english.ts";
import { cardText } from "../src/reader/card-text.ts";
import { readPack, SEPARATOR_NAMES, toCsv } from "../src/reader/index.ts";
import { read } from "./read.ts";

const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 6, numRuns });

const troublesome = fc.constantFrom(
  ...[
    "\t",
    ",",
    ";",
    "|",
    " - ",
    "=",
    ":",
    '"',
    '""',
    "'",
    "\n",
    "\r",
    " ",
    "+",
    "@",
    "-",
    "\\",
    "\0",
    "\ud800",
    "\ufeff",
  ],
  ..."{{c1:: }} { :: \\( \\) ^ \\frac <sup> </sup> <td> <img> [ ] \u200d \u200f \ufffc ? a)".split(" "),
  ...[
    "name",
    "meaning",
    "Total",
    "#N/A",
    "sep=",
    "#html:true\n",
    "[sound:a]",
    "<b>",
    "&amp;",
    "1. ",
    "---",
    "é",
    "日",
    "a",
    "7",
  ],
);
const anyText = fc.oneof(fc.string({ unit: troublesome, maxLength: 8 }), fc.string({ unit: "binary" }));
const side = anyText.map(cardText).filter(Boolean);
const pairs = fc.uniqueArray(fc.tuple(side, side), {
  minLength: 10,
  maxLength: 20,
  selector: (pair) => pair.join("\t"),
});
const options = fc.record(
  {
    separator: fc.oneof(fc.constantFrom(...SEPARATOR_NAMES), anyText),
    cardSeparator: anyText,
    encoding: fc.constantFrom("utf-16le", "shift_jis", "macintosh", "replacement", ""),
    readings: fc.nat(3),
    columns: fc.tuple(fc.nat(3), fc.nat(3)),
    ...Object.fromEntries(
      ["swap", "header", "html", "joinLines", "listMarks", "quotes", "clozes"].map((key) => [
        key,
        fc.boolean(),
      ]),
    ),
  },
  { requiredKeys: [] },
);

async function expectSound(source, chosen) {
  const reading = await readPack(source, chosen);
  if (reading.error) {
    expect(inEnglish(reading.error)).toMatch(/\.$/);
    return;
  }
  const parsed = packSchema.safeParse({ title: reading.title || "Untitled", pairs: reading.pairs });
  expect(parsed.data?.pairs).toEqual(reading.problem ? undefined : reading.pairs);
  const leftOut = warningsOf(reading).filter((warning) => /^Row \d+ \(.*\) was left out\. /.test(warning));
  expect(reading.pairs.length + leftOut.length).toBe(reading.entries.length);
}

test("any text gives a refusal, or a pack that the server accepts with every other row explained", () => {
  const lines = fc.array(fc.tuple(anyText, fc.constantFrom("\t", "\t", ",", ""), anyText), {
    maxLength: 40,
    size: "max",
  });
  return check(200, lines, fc.oneof(fc.constant({}), options), (rows, chosen) =>
    expectSound({ text: rows.map((row) => row.join("")).join("\n") }, chosen),
  );
});

test("so do any bytes", () =>
  check(60, fc.uint8Array({ maxLength: 300, size: "max" }), options, (bytes, chosen) =>
    expectSound({ bytes }, chosen),
  ));

test("so does a workbook with any bytes changed", () => {
  const whole = workbook({ Sheet: FRENCH });
  return check(
    100,
    fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 3 }),
    (changes) => {
      const bytes = whole.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      return expectSound({ bytes });
    },
  );
});

test("so does an Anki package with any notes", () =>
  check(25, fc.array(fc.tuple(anyText, anyText), { maxLength: 40, size: "max" }), options, (notes, chosen) =>
    expectSound({ bytes: ankiPackage(notes) }, chosen),
  ));

test("so does one with any bytes changed, in its archive or in its database", () => {
  const [archive, sqlite] = [ankiPackage(FRENCH), collection(FRENCH, { modern: true })];
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const used = [...sqlite.keys()].filter((at) => sqlite[at] !== 0);
  return check(60, changes, async (edits) => {
    const [outer, inner] = [archive.slice(), Uint8Array.from(sqlite)];
    for (const [at, byte] of edits) [outer[at % outer.length], inner[used[at % used.length]]] = [byte, byte];
    await expectSound({ bytes: outer });
    await expectSound({ bytes: zipSync({ "collection.anki21": inner }) });
  });
});

test("a saved CSV reads back the same, and no spreadsheet finds a formula in it", () =>
  check(150, pairs, async (rows) => {
    const saved = toCsv(rows.map(([name, meaning]) => ({ name, meaning })));
    expect((await read(Buffer.from(saved), { fileName: "saved.csv" })).pairs).toEqual(rows);
    const cells = [...Papa.parse(saved, { delimiter: "," }).data.flat(), ...saved.split(/[;\n]/)];
    expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  }));

test("the separator, encoding, line end, title, header, blank rows and a spare column change no pair", () => {
  const word = fc.stringMatching(/^[a-zé日я]{3,8}((, |; | - |: | "| )[a-zé]{3,6}){0,2}$/);
  const rows = fc.uniqueArray(fc.tuple(word, word), {
    minLength: 10,
    maxLength: 20,
    selector: ([name]) => name,
  });
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    encoding: fc.constantFrom("utf-8", "utf-16le", "utf-16be"),
    addBOM: fc.boolean(),
    end: fc.constantFrom("\n", "\r\n", "\r"),
    above: fc.subarray([
      ["My cards", ""],
      ["", ""],
      ["TERM", "Definition"],
    ]),
    blankAt: fc.nat(10),
    spare: fc.boolean(),
  });
  return check(
    200,
    rows,
    style,
    async (cards, { delimiter, encoding, addBOM, end, above, blankAt, spare }) => {
      const table = [...above, ...cards.toSpliced(blankAt, 0, ["", ""])].map((cells) =>
        spare ? [...cells, cells[1] && "notes"] : cells,
      );
      const bytes = iconv.encode(csv(table, delimiter).replaceAll("\r\n", end), encoding, { addBOM });
      expect((await read(bytes, { fileName: "cards.csv" })).pairs).toEqual(cards);
    },
  );
});
