import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInPacks } from "@matchtable/packs/built-in";
import { FRENCH, joined, workbook } from "@matchtable/testing/pack-files";
import { expect, inject, test } from "vitest";
import { browserSuite, button, checkScreen, openSeat } from "./harness.ts";
import { packShown, pickFile, previewText, usePreviewed } from "./packs-steps.ts";

const asPairs = (rows) => rows.map(([name, meaning]) => ({ name, meaning }));
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const rowSaying = (page, hasText) => page.getByRole("dialog").getByRole("listitem").filter({ hasText });

browserSuite("packs", {}, (app) => {
  async function host({ study = true, ...visitor } = {}) {
    const place = await app.server.api.create({ game: "match-mastery", name: "Ada", options: { study } });
    const page = await app.visit({ size: "phone", ...visitor });
    await openSeat(page, place);
    return { page, place, stored: () => app.server.api.studyPack(place.code, place.token) };
  }

  test("no built-in pack is in the web app's files", () => {
    const files = readdirSync(inject("webDir"), { recursive: true }).filter((name) =>
      /\.(js|html|json)$/.test(name),
    );
    const texts = files.map((name) => readFileSync(join(inject("webDir"), name), "utf8"));
    expect(texts.join()).toContain("Use my own cards");
    for (const { title, pairs } of Object.values(builtInPacks)) {
      // A few may be there by chance, as an example or a place on another game's card.
      // Both sides must be in one file, since the Spanish translation has many of the Spanish pack's words.
      const found = pairs.filter(({ name, meaning }) =>
        texts.some((text) => text.includes(name) && text.includes(meaning)),
      );
      expect(found.length, title).toBeLessThan(pairs.length / 5);
    }
  });

  test("a guest sees the pack that the host picks, and may study it only when allowed", async () => {
    const { page, place } = await host({ study: false });
    const guest = await app.visit({ size: "phone", dark: true });
    await openSeat(guest, await app.server.api.join(place.code, { name: "Bo" }));
    await packShown(guest, "Given names and their meanings");

    await button(page, "Change pack").click();
    await button(page, /^Everyday Spanish/).click();
    await packShown(guest, "Everyday Spanish");
    expect(await button(guest, /Change pack|Use my own cards|Study the pack/).count()).toBe(0);

    await page.getByRole("switch", { name: "Study before the match" }).click();
    await button(guest, "Study the pack").click();
    await guest.getByText("el agua").waitFor();
    expect(await guest.getByText("water").count()).toBe(0);
    await button(guest, "Show the meaning").press("Enter");
    await guest.getByText("water").waitFor();
    await checkScreen(guest);
    await guest.keyboard.press("Enter");
    await guest.getByText("2 of 50").waitFor();

    await guest.getByRole("radio", { name: "List" }).check();
    await guest.getByLabel("Search the pack").fill("ARBOL");
    await expect.poll(() => rowSaying(guest, /./).allTextContents()).toEqual(["el árbol: tree"]);

    await page.getByRole("switch", { name: "Study before the match" }).click();
    await guest.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("pasted cards are checked, fixed, sent, remembered, saved and deleted", async () => {
    const { page, stored } = await host();
    const odd = [
      ["<img src=x onerror=alert(1)>", "=1+1"],
      ["مرحبا بالعالم", "你好".repeat(150)],
    ];
    await previewText(page, `${joined([...FRENCH, ...odd], " - ")}\nla lune`);
    await heading(page, "12 pairs, 1 row left out");
    await rowSaying(page, odd[0][0]).waitFor();

    await page.getByRole("radio", { name: "To check (1)" }).check();
    await rowSaying(page, /la lune.*It has no separator/).waitFor();
    await button(page, "Fix row 13").click();
    await page.getByLabel("Meaning", { exact: true }).fill("moon");
    await checkScreen(page);
    await button(page, "Keep").click();
    await heading(page, "13 pairs");

    await page.keyboard.press("Escape");
    await button(page, "Use my own cards").click();
    await button(page, "Swap sides").click();
    await usePreviewed(page, "Week <3>");
    const pairs = asPairs([...FRENCH, ...odd, ["la lune", "moon"]].map((pair) => pair.toReversed()));
    expect(await stored()).toEqual({ title: "Week <3>", pairs });

    await button(page, "Change pack").click();
    await button(page, /^Countries/).click();
    await packShown(page, "Countries and their capitals");
    await page.reload();
    await button(page, "Change pack").click();
    await button(page, /^Week <3> 13 pairs/).click();
    await packShown(page, "Week <3>");
    expect((await stored()).pairs).toEqual(pairs);

    await button(page, "Change pack").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save Week <3> as CSV").click(),
    ]);
    expect(download.suggestedFilename()).toBe("Week 3.csv");
    expect(readFileSync(await download.path(), "utf8")).toContain(`"'=1+1","<img`);
    await button(page, "Delete Week <3>").click();
    await checkScreen(page);
    await button(page, "Delete").click();
    await page.getByText("Packs that you bring are remembered here.").waitFor();
  });

  test("files are read under the security policy, and the host can overrule each guess", async () => {
    const { page, stored } = await host({ size: "desktop", dark: true });
    await button(page, "Use my own cards").click();
    await pickFile(page, "deck.pdf", Buffer.from("%PDF-1.7"));
    await page.getByRole("alert").filter({ hasText: "This is a PDF" }).waitFor();
    await checkScreen(page);

    const legacy = [..."abcdefghij"]
      .map((letter) => `${letter}\xe8aj TO x${letter} TO tea ${letter}`)
      .join("\r\n");
    await pickFile(page, "legacy.txt", Buffer.from(legacy, "latin1"));
    await page.getByText("The file is not Unicode").waitFor();
    await page.getByRole("combobox", { name: "Encoding" }).selectOption({ label: "Cyrillic (Windows-1251)" });
    await page.getByRole("combobox", { name: "Separator" }).selectOption({ label: "Something else" });
    await page.getByLabel("Separator, as typed").fill("TO");
    await page.getByRole("combobox", { name: "Meanings from column" }).selectOption({ label: "3: tea a" });
    await checkScreen(page);
    await usePreviewed(page, "Overruled");
    expect((await stored()).pairs[0]).toEqual({ name: "aиaj", meaning: "tea a" });

    // Large enough that a zip library left to itself would start a worker.
    const many = Array.from({ length: 5000 }, (_, at) => [`name ${at}`, `meaning ${at}`]);
    await button(page, "Use my own cards").click();
    await pickFile(page, "big_book.xlsx", workbook({ Small: FRENCH, Big: many }));
    await heading(page, "10 pairs");
    expect(await page.getByLabel("Title").inputValue()).toBe("big book");
    await page.getByText("Separator, encoding and columns").click();
    await page.getByRole("combobox", { name: "Sheet" }).selectOption({ label: "Big" });
    await heading(page, "5,000 pairs");
    await button(page, "Previous page").click();
    await rowSaying(page, "meaning 4999").waitFor();
    expect(await rowSaying(page, /./).count()).toBe(50);
    await usePreviewed(page, "Big");
    expect((await stored()).pairs).toEqual(asPairs(many));
  });
});
