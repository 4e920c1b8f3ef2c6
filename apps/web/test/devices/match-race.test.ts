import { accepted } from "@matchtable/testing/test-server";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, onScreen, openSeat, watchTable } from "../browser/harness.ts";
import { checkLayout, SMALL_SCREENS } from "./layout.ts";

const PAIRS = Object.entries({
  "日本[にほん]": "Japan",
  osmosis: "the movement of water through a membrane toward the stronger solution",
  "<b>": "bold",
  Mg: "magnesium",
  hexagon: "six sides",
  Lisbon: "Portugal",
  gato: "cat",
  "7 × 8": "56",
  piano: "softly",
  Mars: "fourth planet",
}).map(([name, meaning]) => ({ name, meaning }));

const meaningOf = (name: string) => PAIRS.find((pair) => pair.name.replace(/[[\]]/g, "") === name).meaning;
const cards = (page: Page, side: string) => page.locator(`button.race-${side}`);

browserSuite("Match Race", { pace: 1, seed: () => "12".repeat(32) }, (app) => {
  test("is played by touch and by keys, teaches a wrong pair, and shows a spectator the lanes", async () => {
    const host = await app.server.create({ game: "match-race", name: "Ada", options: { pairs: 10 } });
    await app.server.api.uploadPack(host.code, host.token, { title: "Mixed", pairs: PAIRS });
    // Someone who makes no pair keeps the race from ending, and the bots from hurrying.
    const idler = await app.server.join(host.code, { name: "Ben" });
    for (let bots = 0; bots < 6; bots++) await accepted(host.send({ type: "addBot", level: "hard" }));
    await accepted(host.send({ type: "start" }));
    await idler.until(() => idler.state.status === "playing");
    await accepted(idler.play({ type: "ready" }));
    const [page, television] = [await app.visit({ size: "phone" }), await app.visit({ size: "television" })];
    await Promise.all([openSeat(page, host), watchTable(television, host.code)]);
    await checkLayout(page, "race-ready", ["360x640"], { parts: ".race-intro", scrolls: "*" });
    await button(page, "I’m ready").tap();
    await cards(page, "name").first().waitFor();
    await checkLayout(page, "race", [...SMALL_SCREENS, "1280x800", "360x640"], {
      parts: ".race-card, .race-bar > *, .race-last",
      targets: "button.race-card",
    });
    await checkScreen(page);

    const names = () => cards(page, "name").allTextContents();
    const meanings = () => cards(page, "meaning").allTextContents();
    const [missed] = await names();
    const wrong = (await meanings()).findIndex((meaning) => meaning !== meaningOf(missed));
    await cards(page, "meaning").nth(wrong).tap();
    await cards(page, "name").first().tap();
    expect(await page.locator(".race-correction").textContent()).toContain(meaningOf(missed));
    await checkLayout(page, "race-correction", ["360x640"], { parts: ".race-correction" });
    await checkLayout(television, "race-watch", ["360x640", "1920x1080"], {
      parts: ".race-lane, .race-heading",
    });
    expect(await television.locator(".stage").textContent()).not.toContain(missed);
    await page.locator(".race-correction").waitFor({ state: "detached" });

    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.className)).toContain("race-meaning");
    await page.keyboard.press("Shift+Tab");

    // Each set is typed in one burst, faster than the table answers.
    for (let cleared = 0; cleared < PAIRS.length; ) {
      await page.locator(".race-bar").getByText(`${cleared} of 10`).waitFor();
      const keyOf = (side, place) => cards(page, side).nth(place).getAttribute("aria-keyshortcuts");
      const [shown, offered] = [await names(), await meanings()];
      const keys = shown.flatMap((name, at) => [
        keyOf("name", at),
        keyOf("meaning", offered.indexOf(meaningOf(name))),
      ]);
      expect(await page.evaluate(() => document.activeElement.className)).toContain("race-name");
      await page.keyboard.type((await Promise.all(keys)).join(""));
      cleared += shown.length;
    }
    await page.getByRole("heading", { name: "All cleared!" }).waitFor();
    expect(host.state["match-race"].lanes[0]).toMatchObject({ score: 19, cleared: 10 });
    await checkLayout(page, "race-done", ["360x640"], { parts: ".race-lane" });
    await accepted(host.send({ type: "endMatch" }));
    await onScreen(page, "result");
    await checkScreen(page);
  });
});
