import { readdirSync } from "node:fs";
import { startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, onScreen, openSeat } from "../browser/harness.ts";
import { weigh } from "../browser/weight.ts";
import { resize } from "./layout.ts";

const LANGUAGES = readdirSync(new URL("../../locales", import.meta.url));
const shown = (page) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);
const inLanguage = (page, tag) => page.locator(`html[lang="${tag}"] main`).waitFor();

browserSuite("languages", {}, (app) => {
  test("the home page loads one language's text, and weighs at most 150 kB in each", async () => {
    const [taglines, weights] = [new Set(), {}];
    for (const tag of LANGUAGES) {
      const page = await app.visit({ size: "phone", locale: tag });
      await inLanguage(page, tag);
      taglines.add(await page.locator(".home-tagline").textContent());
      const { urls, bytes } = await weigh(page);
      expect(urls.filter((url) => /\/shell-[^/]+\.js$/.test(url))).toHaveLength(1);
      weights[tag] = bytes;
      await app.clear();
    }
    expect(taglines.size).toBe(LANGUAGES.length);
    expect(Math.max(...Object.values(weights)), JSON.stringify(weights)).toBeLessThanOrEqual(150_000);
    if (process.env.CHECK_LANGUAGES) console.log(weights);
  });

  test("the browser chooses, the address overrules it, and the menu overrules both without leaving the table", async () => {
    const [host, guest] = await startedTable(app.server);
    const page = await app.visit({ size: "phone", locale: "ar-EG" });
    await inLanguage(page, "ar");
    expect(await shown(page)).toBe("ar rtl");
    await page.goto(`?lang=en#/seat/${guest.code}/${guest.token}`);
    await page.locator(".mc-held").first().waitFor();
    const card = () => page.locator(".mc-held .card").first().getAttribute("aria-label");
    const english = await card();
    let sockets = 0;
    page.on("websocket", () => sockets++);

    await button(page, "Menu").tap();
    await page.getByLabel("Language").selectOption({ label: "日本語" });
    await inLanguage(page, "ja");
    await page.getByRole("dialog").getByText("docs/translating.md").waitFor();
    expect(await card()).not.toBe(english);
    expect(await card()).not.toMatch(/[a-z]/i);
    expect([sockets, await shown(page)]).toEqual([0, "ja ltr"]);
    await page.waitForURL((url) => !url.search && url.hash.includes(host.code));

    await page.reload();
    await inLanguage(page, "ja");
    await page.goto(`?lang=ar#/t/${host.code}`);
    await onScreen(page, "match");
    await checkScreen(page);
  });

  test("an unfinished table's names run right to left in Arabic, though the first is in Latin letters", async () => {
    const host = await app.server.create({ name: "Bo" });
    await app.server.join(host.code, { name: "ليلى" });
    const page = await app.visit({ size: "phone", locale: "ar" });
    await openSeat(page, host);
    await page.goto("#/");
    const [first, second] = await page
      .locator(".unfinished-list")
      .getByText("ليلى")
      .evaluate(({ firstChild }) =>
        ["Bo", "ليلى"].map((name) => {
          const range = new Range();
          range.setStart(firstChild, firstChild.data.indexOf(name));
          range.setEnd(firstChild, range.startOffset + name.length);
          return range.getBoundingClientRect().x;
        }),
      );
    expect(first).toBeGreaterThan(second);
  });

  test("a change of language leaves no toast in the old one, and tells no news again", async () => {
    const [host, guest] = await startedTable(app.server);
    const page = await app.visit({ size: "phone" });
    await openSeat(page, guest);
    await button(page, "Menu").tap();
    await page.getByLabel("Language").waitFor();
    await accepted(host.send({ type: "pause" }));
    await page.locator(".toast", { hasText: "paused" }).waitFor();
    await page.getByLabel("Language").selectOption("de");
    await page.locator(".notice", { hasText: "pausiert" }).waitFor();
    await resize(page, "360x740");
    expect(await page.locator(".toast").count()).toBe(0);
  });

  test("a code is typed on an Arabic keyboard by the Latin letters on its keys", async () => {
    const { code } = await app.server.create();
    const page = await app.visit({ locale: "ar" });
    await page.locator("#code").focus();
    const keyboard = await page.context().newCDPSession(page);
    for (const letter of code)
      await keyboard.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        code: `Key${letter}`,
        key: "ش",
        text: "ش",
      });
    await page.keyboard.press("Enter");
    await page.waitForURL(`**/#/t/${code}`);
  });
});
