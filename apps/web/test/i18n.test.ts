import { globSync } from "node:fs";
import { join } from "node:path";
import { i18n } from "@lingui/core";
import { NOTICES } from "@matchtable/packs";
import { refusal as serverRefusal } from "@matchtable/protocol";
import { GAME_IDS } from "@matchtable/rules";
import { beforeAll, expect, test } from "vitest";
import { noticeText } from "../src/features/packs/import/notice-text.ts";
import { loadCatalogue } from "../src/i18n/catalogues.ts";
import { commaList, formatClock, formatGain, formatPoints, refusalText } from "../src/i18n/index.ts";
import { chooseLanguage } from "../src/i18n/language.ts";

const PACKAGES = join(import.meta.dirname, "../../../packages");

beforeAll(() => Promise.all(["shell", "packs", ...GAME_IDS].map(loadCatalogue)));

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "pt"], "pt-BR"],
  [["pt-PT"], "pt-PT"],
  [["en-US", "de"], "en"],
  [["nl"], "en"],
  [["", "PT-pt"], "pt-PT"],
  [["de_CH"], "de"],
])("a browser that wants %j gets %s", (wanted, language) => {
  expect(chooseLanguage(wanted, ["de", "en", "pt-BR", "pt-PT"])).toBe(language);
});

test("every refusal of every package is shown from its key and parameters, as its own English", async () => {
  const files = globSync(["*/src/refusals.ts", "rules/src/*/refusals.ts"], { cwd: PACKAGES });
  expect(files.length).toBeGreaterThan(GAME_IDS.length);
  const inner = serverRefusal("not-host");
  for (const file of files) {
    const { refusal } = await import(join(PACKAGES, file));
    for (const [key, sentence] of Object.entries(refusal.sentences)) {
      if (sentence.includes("{detail}") || key.startsWith("unreachable")) continue;
      const names = [...sentence.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
      const values = Object.fromEntries(names.map((name) => [name, name === "inner" ? inner : 1200]));
      const { error } = refusal(key, values);
      expect(refusalText({ ...error, message: "unused" })).toBe(error.message);
    }
  }
});

test("a refusal that is in no catalogue keeps its message", () => {
  expect(refusalText({ code: "from-a-newer-server", message: "Not {today}." })).toBe("Not {today}.");
  const { error } = serverRefusal("bad-request", { detail: "Expected a string." });
  expect(refusalText(error)).toBe("Expected a string.");
});

test("the pack reader's notices are in the catalogue, and a person's text in them stays as typed", () => {
  for (const key of Object.keys(NOTICES)) expect(i18n.messages).toHaveProperty([`pack.${key}`]);
  const text = String.raw`{row} \u0041 #`;
  expect(noticeText({ code: "guess", params: { reason: "card-separator", text } })).toBe(
    `Each “${text}” was taken to end a card.`,
  );
});

test("English numbers and lists", () => {
  expect([-0, -5, 1200].map((points) => formatPoints(points))).toEqual(["0", "−5", "1200"]);
  expect([-0, -5, 5].map(formatGain)).toEqual(["0", "−5", "+5"]);
  expect(formatClock(65)).toBe("1:05");
  expect(commaList(["a", "b", "c"])).toBe("a, b, c");
});
