import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { FRENCH, joined } from "@matchtable/testing/pack-files";
import { expect, test } from "vitest";
import { inEnglish } from "../src/english.ts";
import { formatNotice, NOTICES, readPack, remarkOn, SEPARATOR_NAMES } from "../src/reader/index.ts";

test("every message is valid ICU, and every separator has a label", () => {
  for (const [key, message] of Object.entries(NOTICES))
    expect(() => compileMessageOrThrow(message), key).not.toThrow();
  for (const name of SEPARATOR_NAMES) expect(NOTICES).toHaveProperty([`separator.${name}`]);
});

test("the reader gives codes and parameters, and no English", async () => {
  expect(await readPack({ bytes: Buffer.from("%PDF-1.7") })).toEqual({
    error: { code: "unsupported-file", params: { reason: "pdf" } },
  });
  const { problem, entries } = await readPack({ text: "a\tb\nc\t" });
  expect(problem).toEqual({
    code: "too-few-pairs",
    params: { reason: "rows-left-out", pairs: 1, rows: 1, limit: 10 },
  });
  expect(inEnglish(problem)).toBe("Found 1 pair, with 1 row left out. A pack needs at least 10 to play.");
  expect(entries.map(remarkOn)).toEqual([undefined, { code: "omission", params: { reason: "no-meaning" } }]);
});

test("a list is cut short and joined in the reader's language, and its items stay text", async () => {
  const rows = FRENCH.map((cells) => [...cells, "{a}", "#", "\\u0041", "d", "e", "f"]);
  const [guess] = (await readPack({ text: joined(rows) })).notices;
  expect(inEnglish(guess)).toContain("columns 3 (“{a}”), 4 (“#”), 5 (“\\u0041”), 6 (“d”) and 2 more.");
  const bare = (_, { unused, number, count }) => `${unused ?? number ?? `+${count}`}`;
  expect(formatNotice(guess, bare, "de")).toBe("3, 4, 5, 6 und +2");
});
