import { join } from "node:path";
import { ankiPackage } from "@matchtable/testing/anki-package";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { browserSuite, button, codeOf, createTable, onScreen } from "../browser/harness.ts";
import { packShown, pickFile, previewText, usePreviewed } from "../browser/packs-steps.ts";
import { checkLayout, SMALL_SCREENS } from "./layout.ts";
import { checkThumbs, heading } from "./seat-steps.ts";

const JAPANESE = `山 やま mountain, 川 かわ river, 日本 にほん Japan, 図書館 としょかん library, 雨 あめ rain,
  猫 ねこ cat, 先生 せんせい teacher, 電車 でんしゃ train, 空 そら sky, 友達 ともだち friend`
  .split(/,\s+/)
  .map((note) => note.split(" "));

const list = (word: string, length = 12) =>
  Array.from({ length }, (_, at) => `${word} ${at + 1}\tmeaning of ${word} ${at + 1}`).join("\n");

async function look(page: Page, name: string, within = "dialog") {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  await checkThumbs(page, within);
}

async function fixRow(page: Page, row: number, meaning: string) {
  await button(page, `Fix row ${row}`).tap();
  await page.getByLabel("Meaning", { exact: true }).fill(meaning);
}

async function inLobby(app) {
  const page: Page = await app.visit({ size: "phone" });
  await createTable(page, { game: "match-mastery" });
  return page;
}

async function savedPairs(page: Page, title: string) {
  await button(page, "Change pack").tap();
  await button(page, `Edit ${title}`).tap();
  await heading(page, "Edit the pack");
  return page.getByRole("list", { name: "Rows" });
}

// The bots are too slow to finish a match.
browserSuite("your own packs", { pace: 10 }, (app) => {
  test("an Anki package gives one deck with its readings, which is then played against bots", async () => {
    const notes = [
      ...JAPANESE.map((fields) => ({ deck: "Languages::Japanese", fields })),
      { deck: "Places", type: "Basic", fields: ["Peru", "Lima"] },
    ];
    const types = { Vocab: ["Word", "Kana", "English"], Basic: ["Front", "Back"] };
    const page = await inLobby(app);
    const hasReader = () =>
      page.evaluate(() =>
        performance.getEntriesByType("resource").some(({ name }) => /package-grid/.test(name)),
      );
    await button(page, "Use my own cards").tap();
    await button(page, "Preview").waitFor();
    expect(await hasReader()).toBe(false);
    await pickFile(page, "words.apkg", ankiPackage(notes, { form: "anki21b", types }));
    await heading(page, "11 pairs");
    expect(await hasReader()).toBe(true);
    await look(page, "package");

    await page.getByLabel("Deck").selectOption("Languages::Japanese");
    await heading(page, "10 pairs");
    await page.getByLabel("Meanings from field").selectOption({ label: "English" });
    await page.getByLabel("Reading above each name").selectOption({ label: "Kana" });
    await page.locator("dialog rt").getByText("にほん").waitFor();
    await look(page, "fields");
    await usePreviewed(page, "Japanese");

    await page.goto("#/");
    const tile = page.getByRole("region", { name: "Match Mastery" });
    await tile
      .getByLabel("Cards to play with")
      .locator("option:checked")
      .getByText("Japanese")
      .waitFor({ state: "attached" });
    await tile.scrollIntoViewIfNeeded();
    await look(page, "tile", ".game-tile");
    await tile.getByRole("button", { name: "Play against bots" }).tap();
    await onScreen(page, "match");
    const names = page.locator(".mm-hand .mm-name ruby");
    await names.first().waitFor();
    const known = JAPANESE.map(([word, kana]) => word + kana);
    expect(known).toEqual(expect.arrayContaining(await names.allTextContents()));
    await checkLayout(page, "readings", SMALL_SCREENS, { parts: ".mm-group :is(.mm-card, rt)" });
  });

  test("a fix is kept by Use and asked about by Back, and two lists of one size are told apart", async () => {
    const page = await inLobby(app);
    await previewText(page, list("first"));
    await fixRow(page, 2, "mended");
    await button(page, "Back").tap();
    await page.getByText("That undoes your change to 1 row.").waitFor();
    await look(page, "undo-fix");
    await button(page, "Keep my changes").tap();
    await button(page, "Use 12 pairs").tap();
    await packShown(page, "My cards");

    await previewText(page, list("second"));
    await button(page, "Use 12 pairs").tap();
    await packShown(page, "My cards 2");
    await button(page, "Change pack").tap();
    await button(page, /^My cards 12 pairs first 1/).waitFor();
    expect(await page.locator("dialog [aria-current=true]").textContent()).toContain("second 1");
    await page.getByRole("list", { name: "Your packs" }).scrollIntoViewIfNeeded();
    await look(page, "library");
    await button(page, "Close").tap();
    await (await savedPairs(page, "My cards")).getByText("mended").waitFor();
  });

  test("a pack is edited, renamed and sent as a link, and is never swapped for the built-in cards", async () => {
    const page = await inLobby(app);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await previewText(page, list("word"));
    await usePreviewed(page, "Draft");
    await savedPairs(page, "Draft");
    await page.getByLabel("Title").fill("Week 3");
    await fixRow(page, 2, "mended");
    await look(page, "edit");
    await button(page, "Save changes").tap();
    await button(page, "Send Week 3 as a link").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Copy link" }).tap();
    await look(page, "send");
    expect(await button(page, "Edit Draft").count()).toBe(0);
    await button(page, "Close").tap();
    await packShown(page, "Week 3");
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const colleague = await app.visit({ size: "phone" });
    await colleague.goto(link.slice(0, -40));
    await heading(colleague, "This link holds no pack");
    await colleague.goto(`${link}.`);
    await heading(colleague, "Week 3");
    await colleague.getByText("mended").waitFor();
    await look(colleague, "link", "main");
    await button(colleague, "Save this pack").tap();
    await createTable(colleague, { game: "match-mastery" });
    await packShown(colleague, "Week 3");

    await colleague.goto("#/");
    await colleague.route("**/pack", (route) => route.abort());
    await button(colleague, "Play against bots").nth(2).tap();
    await colleague.locator(".toast").getByText("did not answer").waitFor();
    await onScreen(colleague, "lobby");
    expect((await app.server.api.table(codeOf(colleague))).status).toBe("lobby");
  });

  test("of more than 5,000 pairs a part is chosen", async () => {
    const page = await inLobby(app);
    await button(page, "Use my own cards").tap();
    await pickFile(page, "large.tsv", Buffer.from(list("word", 5_020)));
    const part = page.getByLabel("Part");
    await part.waitFor();
    expect(await button(page, "Use these cards").isDisabled()).toBe(true);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "part.png") });
    await part.selectOption("2");
    await usePreviewed(page, "The rest");
    await savedPairs(page, "The rest");
    const [, first] = /word (\d+)/.exec(await page.locator(".pack-rows .pack-name").first().textContent());
    expect(Number(first)).toBeGreaterThan(2_500);
  });
});
