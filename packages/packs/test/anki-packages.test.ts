import { constants, zstdCompressSync } from "node:zlib";
import { ankiPackage, collection, FORMS } from "@matchtable/testing/anki-package";
import { FRENCH } from "@matchtable/testing/pack-files";
import { zipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { READER_LIMITS, readPack } from "../src/reader/index.ts";
import { read } from "./read.ts";

const types = {
  Basic: ["Front", "Back"],
  Cloze: ["Text", "Back Extra"],
  Vocab: ["Id", "Picture", "Word", "Kana", "English"],
};
const MIXED = [
  ...FRENCH.map((fields) => ({ fields, deck: "Languages::French" })),
  { type: "Cloze", deck: "Places", fields: ["{{c1::Lima}} is in Peru", ""] },
  { type: "Vocab", deck: "Languages::Japanese", fields: ["1", "<img src=a.png>", "山", "やま", "mountain"] },
  {
    type: "Vocab",
    deck: "Languages::Japanese",
    fields: ["2", "<img src=b.png>", "<b>川</b>", "かわ", "river"],
  },
];
const packed = (bytes, name = "collection.anki21b") => zipSync({ [name]: [bytes, { level: 1 }] });

describe.each(FORMS)("a package in the form %s", (form) => {
  const mixed = ankiPackage(MIXED, { form, types });

  test("gives its notes, and not the one that asks for an upgrade", async () => {
    const bytes = ankiPackage(FRENCH, { form });
    expect(await read(bytes)).toMatchObject({ pairs: FRENCH, warnings: [] });
    expect((await read(bytes, { fileName: "my_deck.apkg" })).title).toBe("my deck");
  });

  test("reads each type of note by its own fields, and says what it left out", async () => {
    const { pairs, notices, decks } = await read(mixed);
    expect(pairs).toEqual([...FRENCH, ["[…] is in Peru", "Lima"], ["山", "mountain"], ["川", "river"]]);
    expect(decks).toEqual(["Languages", "Languages::French", "Languages::Japanese", "Places"]);
    expect(notices).toEqual([
      expect.stringMatching(/^All 3 decks were read/),
      expect.stringMatching(
        /“Vocab” notes, names were taken from “Word” and meanings from “English”, leaving out “Id”, “Picture” and “Kana”/,
      ),
    ]);
  });

  test("has a choice of deck and of fields by name", async () => {
    expect(await read(mixed, { deck: "languages::french" })).toMatchObject({
      pairs: FRENCH,
      title: "French",
      warnings: [],
    });
    const chosen = await read(mixed, { deck: "Languages", columns: ["word", "English"], readings: "Kana" });
    expect(chosen.pairs).toEqual([
      ["山[やま]", "mountain"],
      ["川[かわ]", "river"],
    ]);
    expect(chosen.remarks).toEqual(FRENCH.map((_, at) => `${at + 1} other-fields`));
    expect((await read(mixed, { deck: "German" })).error).toEqual({
      code: "unknown-deck",
      message: expect.stringContaining("“Places”"),
    });
    expect((await read(mixed, { columns: ["Word", "Sense"] })).error.message).toMatch(/“Sense”. Try “Front”/);
  });
});

test("a card on loan to a filtered deck is in its own", async () => {
  const after = "UPDATE cards SET odid = 1, did = 0 WHERE did = 1";
  const notes = [
    { deck: "Cram", fields: ["a", "b"] },
    ...FRENCH.map((fields) => ({ deck: "French", fields })),
  ];
  expect((await read(ankiPackage(notes, { after }), { deck: "French" })).pairs).toEqual(FRENCH);
});

test("of a large package, the media are not read", async () => {
  const media = Object.fromEntries([0, 1, 2, 3].map((name) => [name, new Uint8Array(10 * 2 ** 20)]));
  const file = new Blob([ankiPackage(FRENCH, { media })]);
  const slice = vi.spyOn(file, "slice");
  const whole = [vi.spyOn(file, "arrayBuffer"), vi.spyOn(file, "stream")];
  expect((await readPack({ file })).pairs).toHaveLength(10);
  expect(slice.mock.results.reduce((sum, { value }) => sum + value.size, 0)).toBeLessThan(6 * 2 ** 20);
  expect(whole.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

describe("a package is refused", () => {
  const huge = new Uint8Array(READER_LIMITS.collectionBytes + 1);
  const frame = zstdCompressSync(collection(FRENCH, { modern: true }));
  const wideWindow = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 1, 0, 0]);
  const emptyBlocks = Buffer.concat([
    wideWindow.subarray(0, 5),
    Buffer.from([14 << 3]),
    Buffer.alloc(3 * 10 ** 6),
  ]);
  const replaced = (sql) =>
    packed(collection(FRENCH, { after: `DROP TABLE notes; ${sql}` }), "collection.anki2");

  test.each([
    [
      "that unpacks past the limit",
      () => packed(zstdCompressSync(huge, { params: { [constants.ZSTD_c_contentSizeFlag]: 0 } })),
    ],
    ["that asks for a gigabyte to unpack", () => packed(wideWindow)],
    [
      "with too many notes",
      () =>
        replaced(
          `CREATE TABLE notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n LIMIT ${READER_LIMITS.rows + 1}) SELECT id, 0 mid, 'a' flds FROM n`,
        ),
    ],
  ])("as too large: one %s", async (_, make) => {
    expect((await read(make())).error.code).toBe("too-large");
  });

  test.each([
    ["that is cut short", () => ankiPackage(FRENCH).slice(0, -200)],
    ["that is empty", () => packed(new Uint8Array(), "collection.anki21")],
    ["with a second frame", () => packed(Buffer.concat([frame, wideWindow]))],
    ["of endless empty blocks", () => packed(emptyBlocks)],
    [
      "whose notes are an endless query",
      () =>
        replaced(
          "CREATE VIEW notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id FROM n) SELECT id, 0 mid, 'a' flds FROM n WHERE id = 0",
        ),
    ],
    [
      "whose notes are computed",
      () =>
        replaced("CREATE TABLE notes (id, mid, flds AS (hex(zeroblob(9)))); INSERT INTO notes VALUES (1, 0)"),
    ],
  ])("as damaged: one %s", async (_, make) => {
    expect((await read(make())).error).toEqual({
      code: "damaged-file",
      message: expect.stringContaining("Anki package"),
    });
  });
});
