import { FRENCH, workbook } from "@matchtable/testing/pack-files";
import { expect, test } from "vitest";
import { READER_LIMITS } from "../src/reader/index.ts";
import { read } from "./read.ts";

test("the first visible sheet with enough pairs is read, and the others are named", async () => {
  const other = FRENCH.map(([name]) => [name, "other"]);
  const bytes = workbook(
    { Old: other, Notes: [["Made by", "me"]], Empty: [], Cards: FRENCH, More: other },
    { hidden: "Old" },
  );
  expect(await read(bytes)).toMatchObject({
    pairs: FRENCH,
    sheets: ["Old", "Notes", "Cards", "More"],
    warnings: [expect.stringMatching(/“Cards” was read, and not “Old”, “Notes” and “More”/)],
  });
  expect(await read(bytes, { sheet: "More" })).toMatchObject({ pairs: other, warnings: [] });
  expect((await read(bytes, { sheet: "None" })).error.code).toBe("unknown-sheet");
});

const CODES = ["000", "d mmmm yyyy", "&quot;$&quot;#,##0.00"];
const styles = `<numFmts>${CODES.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join("")}</numFmts>
  <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
  <cellXfs>${[0, 9, 14, 20, 164, 165, 166].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs>`;

test("numbers and dates read as the sheet shows them", async () => {
  const cells = [
    [0.1 + 0.2, "0.3"],
    [1066, "1066"],
    [{ v: 0.5, s: 1 }, "50%"],
    [{ v: 25404, s: 2 }, "1969-07-20"],
    [{ v: 0.5625, s: 3 }, "13:30"],
    [{ v: 7, s: 4 }, "007"],
    [{ v: 25404, s: 5 }, "20 July 1969"],
    [{ v: 1234.5, s: 6, f: "A1*2" }, "$1,234.50"],
    [{ v: 1, t: "b" }, "TRUE"],
    [{ v: "2024-02-01T00:00:00Z", t: "d" }, "2024-02-01"],
    [{ v: "made", t: "str", f: "LOWER(A1)" }, "made"],
  ];
  const rows = [...cells.map(([cell], at) => [`row ${at}`, cell]), ["lookup", { v: "#N/A", t: "e" }]];
  const { pairs, remarks } = await read(workbook({ Sheet: rows }, { styles }));
  expect(pairs.map(([, meaning]) => meaning)).toEqual(cells.map(([, shown]) => shown));
  expect(remarks).toEqual(["12 error-value"]);
});

test("dates counted from 1904 are the same dates", async () => {
  const bytes = workbook({ Sheet: [["landing", { v: 23942, s: 2 }]] }, { styles, settings: 'date1904="1"' });
  expect((await read(bytes)).pairs).toEqual([["landing", "1969-07-20"]]);
});

test("dates with dots, East Asian dates, durations and long numbers keep their form", async () => {
  const styles = `<numFmts><numFmt numFmtId="164" formatCode="dd.mm.yyyy"/></numFmts>
    <cellXfs>${[0, 164, 31, 46].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs>`;
  for (const [settings, v] of [
    ["", 25404],
    ['date1904="1"', 23942],
  ]) {
    const cells = [{ v, s: 1 }, { v, s: 2 }, { v: 1.5, s: 3 }, 9780306406157];
    const { pairs } = await read(
      workbook({ Sheet: cells.map((cell, at) => [`row ${at}`, cell]) }, { styles, settings }),
    );
    expect(pairs.map(([, meaning]) => meaning)).toEqual([
      "20.07.1969",
      "1969-07-20",
      "36:00:00",
      "9780306406157",
    ]);
  }
});

test("200 sheets are read, and one more is not", async () => {
  const sheets = (count) =>
    workbook(Object.fromEntries(Array.from({ length: count }, (_, at) => [`s${at}`, FRENCH])));
  expect((await read(sheets(200))).pairs).toEqual(FRENCH);
  expect((await read(sheets(201))).error.message).toBe("The workbook has over 200 sheets.");
});

test("a link that covers the whole sheet does not fill the memory", async () => {
  const after = '<hyperlinks><hyperlink ref="A1:XFD1048576"/></hyperlinks>';
  expect((await read(workbook({ Sheet: FRENCH }, { after }))).pairs).toEqual(FRENCH);
});

test("a list typed into one column is split like any list", async () => {
  expect((await read(workbook({ Sheet: FRENCH.map((cells) => [cells.join(" - ")]) }))).pairs).toEqual(FRENCH);
});

test("cells with no address, and formatting that runs to the sheet's edge, do no harm", async () => {
  const rows = FRENCH.map(
    (cells) =>
      `<row>${cells.map((cell) => `<c t="str"><v>${cell}</v></c>`).join("")}<c r="XFD1" s="1"/></row>`,
  );
  const tail = '<row r="1048575"><c r="A1048575" s="1"></c></row><row r="1048576"/>';
  expect((await read(workbook({ Sheet: rows.join("") + tail }))).pairs).toEqual(FRENCH);
});

test.each([
  ["far down", '<row r="9999999"><c r="A9999999"><v>1</v></c></row>', "too-large"],
  ["far across", '<row r="1"><c r="XFD1"><v>1</v></c></row>', "too-many-columns"],
  ["that is no address", '<row r="1e9"><c r="ZZZZZZZZ1e9"><v>1</v></c></row>', "no-separator"],
])("a cell %s does not fill the memory", async (_, xml, code) => {
  expect((await read(workbook({ Sheet: xml }))).error.code).toBe(code);
});

test("the unpacked size is limited, whatever the archive declares", async () => {
  const extra = { "xl/sharedStrings.xml": " ".repeat(READER_LIMITS.bytes) };
  const bytes = Buffer.from(workbook({ Sheet: FRENCH }, { extra }));
  const declared = Buffer.alloc(4);
  declared.writeUInt32LE(READER_LIMITS.bytes);
  const lying = Buffer.from(
    bytes.toString("latin1").replaceAll(declared.toString("latin1"), "\x10\0\0\0"),
    "latin1",
  );
  expect(lying).not.toEqual(bytes);
  for (const file of [bytes, lying])
    expect((await read(file)).error.message).toBe("Unpacked, the workbook is over the limit of 5 MB.");
});

test("a megabyte of tags that never close is called damaged", async () => {
  expect((await read(workbook({ Sheet: "<a:".repeat(350_000) }))).error.code).toBe("damaged-file");
});

test("a workbook cut short is called damaged", async () => {
  const bytes = workbook({ Sheet: FRENCH });
  expect((await read(bytes.subarray(0, bytes.length / 2))).error.code).toBe("damaged-file");
});
