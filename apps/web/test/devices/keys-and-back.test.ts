import { startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { browserSuite, button, createTable, onScreen } from "../browser/harness.ts";
import { nextDeal, serverOptions, sitDown } from "../browser/match-collect-steps.ts";
import { slider } from "../browser/replay-steps.ts";

const back = (page: Page) => page.evaluate(() => history.back());
const dialogs = (page: Page, count: number) =>
  page.waitForFunction((open) => document.querySelectorAll("dialog[open]").length === open, count);
/** Waits until this many entries lie behind the current one. */
const depth = (page: Page, wanted: number) =>
  page.waitForFunction((index) => navigation.currentEntry.index === index, wanted);

browserSuite("Back and the keyboard", serverOptions, (app) => {
  test("Back closes the top dialog, and no dialog leaves an entry behind", async () => {
    nextDeal();
    const page = await app.visit({ size: "phone" });
    let sockets = 0;
    page.on("websocket", () => sockets++);
    // The table is made from a dialog.
    const code = await createTable(page);
    await depth(page, 1);

    await button(page, "Chat").tap();
    await depth(page, 2);
    await back(page);
    await dialogs(page, 0);
    expect(page.url()).toContain(code);

    await button(page, "Add an easy bot").tap();
    await button(page, "Start the match").tap();
    await button(page, "People").tap();
    await button(page, "QR code").tap();
    await dialogs(page, 2);
    await back(page);
    await dialogs(page, 1);
    await depth(page, 2);
    await button(page, "Close").tap();
    await depth(page, 1);

    // An address that is rewritten under a dialog stays rewritten.
    await button(page, "Menu").tap();
    await page.getByRole("switch", { name: "Hide the table code" }).tap();
    await page.waitForURL(/#\/table$/);
    await depth(page, 2);
    await back(page);
    await dialogs(page, 0);
    expect([page.url().includes(code), sockets]).toEqual([false, 1]);

    await button(page, "Chat").tap();
    await depth(page, 2);
    await page.reload();
    await onScreen(page, "match");
    await depth(page, 1);
    await back(page);
    await page.getByRole("heading", { name: "Matchtable", exact: true }).waitFor();
  });

  test("a replay that is about to rewrite its address does not undo a step away from it", async () => {
    nextDeal();
    const [host] = await startedTable(app.server);
    await accepted(host.send({ type: "endMatch" }));
    await host.until(() => Boolean(host.state.replay));
    const page = await app.visit();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate((id) => location.assign(`#/replay/${id}`), host.state.replay);
    await expect
      .poll(() => page.clock.runFor(50).then(() => slider(page).count()), { timeout: 30_000 })
      .toBe(1);
    await page.clock.runFor(100);
    // The moment between a link being followed and the page hearing of it.
    await page.evaluate(() => history.pushState(null, "", "#/"));
    await page.clock.runFor(1000);
    expect(new URL(page.url()).hash).toBe("#/");
  });

  test("letter shortcuts can be switched off, and the other keys go on working", async () => {
    const { page, ada } = await sitDown(app, {});
    const toggle = async () => {
      await button(page, "Menu").click();
      await page.getByRole("switch", { name: "Single-letter shortcuts" }).click();
      await page.keyboard.press("Escape");
      await dialogs(page, 0);
      await page.locator("button.mc-held").first().focus();
    };
    await toggle();
    for (const key of ["t", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await page.locator("button.mc-held[aria-pressed=true]").waitFor();
    await toggle();
    await page.keyboard.press("d");
    await ada.until(() => ada.view.board.phase !== "draw");
    expect(ada.history.at(-1)).toMatchObject({ type: "drew", from: "deck" });
  });
});
