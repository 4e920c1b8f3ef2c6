import { reach, startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import jsQR from "jsqr";
import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { PLAIN_HOST } from "../browser/app.ts";
import { browserSuite, button, createTable, joinTable, onScreen, openSeat } from "../browser/harness.ts";
import { showing } from "../browser/match-collect-steps.ts";
import { startRelay } from "./relay.ts";

/** A headless browser is never hidden, so the page is told that it is. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    Object.defineProperty(document, "visibilityState", {
      value: value ? "hidden" : "visible",
      configurable: true,
    });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** What a camera would read from the screen. */
async function scan(code: Locator) {
  const { data, width, height } = await code.page().evaluate(
    async (png) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return { data: new Uint8Array(canvas.getImageData(0, 0, width, height).data), width, height };
    },
    [...(await code.screenshot())],
  );
  return jsQR(Uint8ClampedArray.from(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}

/** Types with half the screen gone to the keyboard, and checks that the field and its button can be seen together. */
async function typeUnderKeyboard(field: Locator, text: string, submit: Locator) {
  const page = field.page();
  await field.tap();
  await page.keyboard.type(text.slice(0, 1));
  await page.setViewportSize({ width: 360, height: 290 });
  await page.keyboard.type(text.slice(1));
  expect(await field.inputValue()).toBe(text);
  await submit.evaluate((control) => control.scrollIntoView({ block: "nearest" }));
  const inSight = (control) => {
    const { x, width, top, bottom } = control.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => control.contains(document.elementFromPoint(x + width / 2, y)));
  };
  expect([await field.evaluate(inSight), await submit.evaluate(inSight)]).toEqual([true, true]);
  await submit.tap();
  await page.setViewportSize({ width: 360, height: 640 });
}

browserSuite("a phone", {}, (app) => {
  async function behindRelay() {
    const relay = await startRelay(app.server.url);
    onTestFinished(relay.close);
    return { relay, page: await app.visit({ size: "phone", url: relay.url }) };
  }

  test("that is hidden and frozen in the lobby wakes in the match, and keeps its screen on again", async () => {
    const { relay, page } = await behindRelay();
    await page.evaluate(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => ({ release() {}, number: ++window.locks });
    });
    const host = await app.server.create({ options: { youngest: 1 } });
    await joinTable(page, host.code, "Bo");
    await host.until(() => host.state.seats[1]?.contributed);
    await page.waitForFunction(() => window.locks === 1);

    const system = await page.context().newCDPSession(page);
    await setHidden(page, true);
    await system.send("Page.setWebLifecycleState", { state: "frozen" });
    relay.cut();
    await host.until(() => !host.state.seats[1].connected);
    const seq = await accepted(host.send({ type: "start" }));
    await system.send("Page.setWebLifecycleState", { state: "active" });
    await setHidden(page, false);

    await button(page, "Draw from deck").tap();
    await reach([host], seq + 1);
    expect(host.history.at(-1)).toMatchObject({ type: "drew", seat: 1 });
    expect(await page.evaluate(() => window.locks)).toBeGreaterThan(1);
  });

  test("whose network changes under a move plays it once, and shows it as pending meanwhile", async () => {
    const { relay, page } = await behindRelay();
    const [ada] = await startedTable(app.server, 2, { options: { youngest: 0 } });
    await openSeat(page, ada);
    await showing(page, ada.view);
    relay.silence();
    await page.context().setOffline(true);
    await button(page, "Draw from deck").tap();
    await page.locator("header[data-pending=true]").waitFor();
    await page.context().setOffline(false);
    await ada.until(() => ada.view.board.phase !== "draw");
    await showing(page, ada.view);
    expect(ada.history.filter(({ type }) => type === "drew")).toHaveLength(1);
  });

  test("invites by the share sheet and by a QR code, and fills in forms under its keyboard", async () => {
    const page = await app.visit({ size: "phone", dark: true });
    await page.evaluate(() => {
      navigator.share = (shared) => new Promise((_, dismiss) => Object.assign(window, { shared, dismiss }));
    });
    await button(page, "Invite friends").first().tap();
    await typeUnderKeyboard(page.getByLabel("Your name"), "Ada", button(page, "Create table"));
    await onScreen(page, "lobby");
    const invitation = page.url();

    await button(page, "Share").tap();
    await setHidden(page, true);
    const { url } = await page.evaluate(() => window.shared);
    expect(url).toBe(invitation);
    const friend = await app.visit({ size: "phone" });
    await friend.goto(url);
    await typeUnderKeyboard(friend.getByLabel("Your name"), "Bo", button(friend, "Take a seat"));
    await onScreen(friend, "lobby");
    await setHidden(page, false);
    await page.evaluate(() => window.dismiss(new DOMException("Share canceled", "AbortError")));
    await page.getByRole("list", { name: "Seats" }).getByText("Bo", { exact: true }).waitFor();

    await button(page, "QR code").tap();
    expect(await scan(page.getByRole("dialog").getByRole("img", { name: /^QR code/ }))).toBe(invitation);

    await button(friend, "Chat").tap();
    await typeUnderKeyboard(friend.getByRole("dialog").getByRole("textbox"), "Hello", button(friend, "Send"));
    await button(page, "Chat, 1 unread").waitFor({ state: "attached" });
  });

  test("that blocks storage keeps its seat through a reload, and can choose a pack", async () => {
    const page = await app.visit({ size: "phone" });
    await page.addInitScript(() => {
      for (const store of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
    });
    await page.reload();
    const code = await createTable(page, { game: "match-mastery" });
    await page.reload();
    await button(page, "Use my own cards").tap();
    await page.getByRole("dialog").getByRole("textbox").first().waitFor();
    expect((await app.server.api.table(code)).seats.map(({ name }) => name)).toEqual(["Ada"]);
  });

  test("asks for its seat to be kept, and is warned only where its screen may lock", async () => {
    const warning = (page) => page.getByRole("note").getByText("cannot keep your screen on");
    const secure = await app.visit({ size: "phone", tips: true });
    await secure.evaluate(() => {
      navigator.storage.persist = async () => (window.asked = true);
    });
    const code = await createTable(secure);
    await secure.waitForFunction(() => window.asked);

    const url = app.server.url.replace("127.0.0.1", PLAIN_HOST);
    const plain = await app.visit({ size: "phone", tips: true, url });
    await joinTable(plain, code, "Bo");
    await warning(plain).waitFor();
    expect(await warning(secure).count()).toBe(0);
  });
});
