import { packSchema } from "@matchtable/rules";
import { tableData } from "periodic-table-data";
import { expect, test } from "vitest";
import countries from "world-countries";
import { builtInPacks, DEFAULT_PACK_ID, defaultPack } from "../src/built-in/index.ts";
import { readPack, toCsv } from "../src/reader/index.ts";

test("there are four packs, with given names as the default", () => {
  expect(Object.keys(builtInPacks)).toEqual(["given-names", "capitals", "elements", "spanish"]);
  expect(builtInPacks[DEFAULT_PACK_ID]).toBe(defaultPack);
  expect(builtInPacks.constructor).toBeUndefined();
});

test.each(Object.entries(builtInPacks))("%s has 40 or more pairs, no side twice", async (_, pack) => {
  expect(packSchema.parse(pack)).toEqual(pack);
  expect(pack.pairs.length).toBeGreaterThanOrEqual(40);
  const sides = pack.pairs.flatMap(({ name, meaning }) => [name.toLowerCase(), meaning.toLowerCase()]);
  expect(new Set(sides).size).toBe(sides.length);
  expect((await readPack({ text: toCsv(pack.pairs) })).pairs).toEqual(pack.pairs);
});

test("the elements are PubChem's, which spells aluminium the American way", () => {
  const symbols = new Map(
    tableData.map(({ name, symbol }) => [name.replace("Aluminum", "Aluminium"), symbol]),
  );
  const { pairs } = builtInPacks.elements;
  expect(pairs).toEqual(pairs.map(({ name }) => ({ name, meaning: symbols.get(name) })));
});

test("each country has that one capital in world-countries, accents and spelling apart", () => {
  const plain = (city) => city.normalize("NFD").replace(/\p{M}/gu, "").replace("Ulan Bator", "Ulaanbaatar");
  const capitals = new Map(countries.map(({ name, capital }) => [name.common, capital.map(plain)]));
  const { pairs } = builtInPacks.capitals;
  expect(pairs.map(({ name }) => [name, capitals.get(name)])).toEqual(
    pairs.map(({ name, meaning }) => [name, [plain(meaning)]]),
  );
});
