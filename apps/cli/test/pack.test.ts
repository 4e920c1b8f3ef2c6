import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ankiPackage } from "@matchtable/testing/anki-package";
import { run } from "@matchtable/testing/command";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "matchtable-pack-"));
afterAll(() => rmSync(folder, { recursive: true }));

const pairs = [..."abcdefghij"].map((letter) => ({ name: `${letter}é`, meaning: `=${letter}` }));
const lines = pairs.map(({ name, meaning }) => `${name}\t${meaning}\n`).join("");

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const pack = (args, input?) => run(["pack", ...args], input);

test("--json gives the pairs in order and a warning for each row left out", async () => {
  const { status, stdout, stderr } = await pack([file("cards.tsv", `${lines}lonely\t\n`), "--json"]);
  expect(JSON.parse(stdout)).toEqual({
    pairs,
    warnings: ["Row 11 (“lonely”) was left out. It has no meaning."],
  });
  expect([status, stderr]).toEqual([0, ""]);
});

test("flags overrule the separator, encoding, columns and sides", async () => {
  const text = pairs.map(({ name, meaning }) => `${meaning} TO x TO ${name}`).join("\n");
  const flags = ["--separator", " TO ", "--encoding", "latin1", "--columns", "1,3", "--swap"];
  expect(await pack([file("odd.txt", Buffer.from(text, "latin1")), ...flags])).toEqual({
    status: 0,
    stdout: lines,
    stderr: "10 pairs.\n",
  });
});

test("an Anki package of over 5 MB is read by deck and by field", async () => {
  const types = { Vocab: ["Notes", "Sense", "Spelling"] };
  const notes = pairs.map(({ name, meaning }) => ({ deck: "Letters", fields: ["n", meaning, name] }));
  const media = { 0: new Uint8Array(6 * 2 ** 20) };
  const path = file("deck.apkg", ankiPackage([["other", "x", "y"], ...notes], { types, media }));
  expect((await pack([path, "--deck", "Letters", "--fields", "Spelling,Sense"])).stdout).toBe(lines);
});

test("standard input can be turned into safe CSV", async () => {
  expect((await pack(["-", "--csv"], lines)).stdout).toContain(`"aé","'=a"\r\n`);
});

test("bad input is an error in the JSON, with status 1", async () => {
  const huge = file("huge.csv", "");
  truncateSync(huge, 6 * 2 ** 20);
  const cases = {
    "too-large": huge,
    "cannot-open": join(folder, "none.csv"),
    "too-few-pairs": file("few.csv", "a,b"),
  };
  for (const [code, path] of Object.entries(cases)) {
    const { status, stdout } = await pack([path, "--json"]);
    expect([status, JSON.parse(stdout).error]).toEqual([1, { code, message: expect.any(String) }]);
  }
});

test("without --json it is a plain line, and wrong usage has status 2", async () => {
  expect(await pack([folder])).toEqual({
    status: 1,
    stdout: "",
    stderr: `Cannot open ${folder}: it is a folder.\n`,
  });
  expect((await pack([folder, "--columns", "2,2"])).status).toBe(2);
});
