import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@matchtable/testing/suite";
import { expect, test } from "vitest";
import { faultsIn, faultsOf } from "../check-translations.ts";

const CARDS = "{name} has {count, plural, one {# card} other {# cards}}";
const COLOUR = "{colour, select, red {Red} other {Green}}";

test.each([
  [CARDS, "{name}：{count}枚", "ja", []],
  [CARDS, "{name}: {count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}", "pl", []],
  [CARDS, "{name}: {count, plural, one {# carte} other {# cartes}}", "fr", []],
  [CARDS, " ", "de", ["is missing"]],
  [CARDS, "{name hat {count}", "de", ["is not valid ICU"]],
  [CARDS, "{Name} hat {count}", "de", ["lacks {name}", "has an unknown {Name}"]],
  // From an apostrophe before a brace to the next one is plain text.
  ["Turn of {name}", "Tour d'{name} d'abord", "fr", ["lacks {name}"]],
  [CARDS, "{name}: {count, plural, one {#} few {#} other {#}}", "pl", ['lacks the form "many" of {count}']],
  [COLOUR, "{colour, select, rot {Rot} other {Grün}}", "de", ['has an unknown choice "rot" of {colour}']],
  ["<b>Draw</b> a card", "<b>Zieh eine Karte", "de", ["has lost or broken its <b>"]],
  ["<b>Draw</b> a card", "Zieh eine Karte", "de", ["has lost or broken its <b>"]],
])("%s as %s in %s: %j", (english, translation, language, faults) => {
  expect(faultsOf(english, translation, language)).toEqual(faults);
});

test("a fault is given with its file, and a message has one translation in every part", async () => {
  const folder = tempFolder();
  const files = { "en/a.po": "Join", "en/b.po": "Join", "de/a.po": "Beitreten", "de/b.po": "Mitspielen" };
  for (const language of ["en", "de"]) mkdirSync(join(folder, language));
  for (const [file, text] of Object.entries(files))
    writeFileSync(join(folder, file), `msgid ""\nmsgstr ""\n\nmsgid "Join"\nmsgstr "${text}"\n`);
  expect(await faultsIn(folder)).toEqual([expect.stringMatching(/^de.[ab]\.po: “Join” differs/)]);
});
