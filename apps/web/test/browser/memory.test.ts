import { startedTable } from "@matchtable/testing/play";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { App, Visitor } from "./app.ts";
import { browserSuite, button, checkScreen, codeOf, onScreen, openSeat, watchTable } from "./harness.ts";

// The server's clock and each page's stand still, so that cards stay up however busy the machine is.
let time = 0;
beforeAll(() => {
  time = Math.ceil(performance.now());
  vi.spyOn(performance, "now").mockImplementation(() => time);
});
afterAll(() => vi.restoreAllMocks());

async function visit(app: App, visitor: Visitor) {
  const page = await app.visit(visitor);
  await page.addInitScript(() => {
    window.time = 1000;
    performance.now = () => window.time;
  });
  await page.reload();
  return page;
}

const passOnPage = (page: Page, ms: number) => page.evaluate((more) => (window.time += more), ms);
const inPhase = (page: Page, phase: string) => page.locator(`[data-phase="${phase}"]`).waitFor();
const says = (page: Page, text: string) => page.locator(".mem-status").getByText(text).waitFor();
const faces = (page: Page) => page.locator("[data-slot] [data-card]");
const showsNoFace = (page: Page) => faces(page).first().waitFor({ state: "detached" });
const boxes = (page: Page) =>
  page
    .locator("[data-slot]")
    .evaluateAll((slots) => slots.map((slot) => slot.getBoundingClientRect().toJSON()));

/** Lets timed cards turn back. An arrival makes the table look at its clock. */
async function turnBack(app: App, page: Page) {
  time += 4000;
  await passOnPage(page, 4000);
  (await app.server.join(codeOf(page), { spectate: true })).close();
  await inPhase(page, "flip");
}

/** Reads the preview as a player would. Sorted, each four cards are one place: blue, green, red, yellow. */
async function study(app: App, page: Page) {
  await inPhase(page, "preview");
  const layout = await faces(page).evaluateAll((cards) => cards.map((card) => card.dataset.card));
  await turnBack(app, page);
  const slot = (card: string) => page.locator(`[data-slot="${layout.indexOf(card)}"]`);
  return { layout, cards: layout.toSorted(), slot };
}

browserSuite("Memory", {}, (app) => {
  test("a whole solo game on a phone, from home to a best score and the next deal", async () => {
    const page = await visit(app, { size: "phone" });
    await button(page, /^16 cards/).tap();
    await button(page, "Show the cards").waitFor();
    await checkScreen(page);
    await button(page, "Show the cards").tap();
    await says(page, "4");
    const symbolShares = await faces(page).evaluateAll((cards) =>
      cards.map((card) => card.querySelector(".card-symbol").offsetWidth / card.offsetWidth),
    );
    expect(symbolShares).toEqual(Array(16).fill(expect.closeTo(0.48, 1)));
    const { cards, slot } = await study(app, page);
    await showsNoFace(page);

    await slot(cards[2]).tap();
    await slot(cards[1]).tap();
    await says(page, "Same place, but you were in Colour mode");
    for (let place = 0; place < 16; place += 4) {
      await slot(cards[place]).tap();
      await page.getByRole("radio", { name: "Location +50" }).tap();
      await slot(cards[place + 1]).tap();
      for (const [offset, stakes] of [
        [2, /\+50 if right, −25/],
        [3, /\+100 if right, −50/],
      ] as const) {
        await button(page, stakes).tap();
        await inPhase(page, "bonus");
        await slot(cards[place + offset]).tap();
      }
      await says(page, "You found the fourth");
    }

    await onScreen(page, "result");
    await page.getByText("That is your best score on 16 cards.").waitFor();
    expect(await page.locator(".mem-stats dd").allTextContents()).toEqual(["5", "4", "80%", "0:00"]);
    await checkScreen(page);
    await button(page, "Play again").tap();
    await inPhase(page, "preview");
    await page.goto("#/");
    await button(page, /^16 cards Best 795/).waitFor();
  });

  test("64 cards fit a phone and stay put, and quick taps all count", async () => {
    const page = await visit(app, { size: "phone", dark: true, motion: true });
    await button(page, /^64 cards/).tap();
    await button(page, "Show the cards").tap();
    const { layout, cards } = await study(app, page);
    const before = await boxes(page);
    expect(before).toHaveLength(64);
    const outside = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > 360 || bottom > 640;
    expect(before.filter((box) => outside(box) || box.width < 40)).toEqual([]);

    // All before the server can answer the first, with one double tap among them.
    const taps = [cards[0], cards[0], cards[1]].map((card) => `[data-slot="${layout.indexOf(card)}"]`);
    await page.evaluate(
      (selectors) => {
        for (const selector of selectors) document.querySelector(selector).click();
      },
      [".mem-actions label:last-child input", ...taps],
    );
    await inPhase(page, "offer");
    expect(await boxes(page)).toEqual(before);
    expect((await button(page, /^Try for it/).boundingBox()).y).toBeGreaterThan(before[63].bottom);
    await checkScreen(page);

    await page.reload();
    await button(page, /^No thanks/).tap();
    await button(page, /cleared$/)
      .nth(1)
      .waitFor();
    expect(await boxes(page)).toEqual(before);
    await button(page, "Statistics").tap();
    expect(await page.getByRole("dialog").locator("dd").allTextContents()).toEqual([
      "1",
      "1",
      "100%",
      "0:00",
    ]);
  });

  test("a shared board by keyboard: private looks, named cards and refusals", async () => {
    const players = await startedTable(app.server, 2, { game: "memory", options: { size: 32 } });
    const { active } = players[0].state.memory;
    const page = await visit(app, {});
    const spectator = await visit(app, { size: "phone" });
    await openSeat(page, players[active]);
    await watchTable(spectator, players[0].code);
    await players[1 - active].play({ type: "ready" });
    await page.locator(":focus", { hasText: "I’m ready" }).waitFor();
    await page.keyboard.press("Enter");
    await study(app, page);

    await page.locator("[data-slot]:focus").waitFor();
    await page.keyboard.press("p");
    await inPhase(page, "peek");
    expect(await faces(page).count()).toBe(32);
    await says(spectator, "is using a Peek");
    await showsNoFace(spectator);
    await page.keyboard.press("Enter");
    await says(page, "Wait until the cards have turned back.");
    await turnBack(app, page);

    for (const key of ["ArrowDown", "Home", "s", "Enter"]) await page.keyboard.press(key);
    const spoken = page.locator("[data-showing]");
    await spoken.getByText(/^Row 2, column 1: (Red|Blue|Yellow|Green) \w+, /).waitFor();
    await says(spectator, "is playing in Symbol mode");
    await checkScreen(page);
    await checkScreen(spectator);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await page.locator(".mem-status [data-tone]").waitFor();
    await turnBack(app, page);
    await says(page, "is playing in Colour mode");
    expect(await spoken.textContent()).toBe("");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await says(page, "It is not your turn.");
  });

  test("timed faces go when the link drops, and when their time is up though the server is silent", async () => {
    const page = await visit(app, {});
    await button(page, /^16 cards/).click();
    await button(page, "Show the cards").click();
    await inPhase(page, "preview");
    await app.server.restart(() => showsNoFace(page));
    await faces(page).nth(15).waitFor();
    await study(app, page);

    await button(page, "Hint, 1 left").click();
    await button(page, /in the symbol pair$/)
      .nth(1)
      .waitFor();
    await passOnPage(page, 2000);
    await showsNoFace(page);
    await inPhase(page, "hint");
  });
});
