import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, codeOf, onScreen } from "./harness.ts";
import { weigh } from "./weight.ts";

browserSuite("home", {}, (app) => {
  test("weighs at most 150 kB gzipped, fonts included, and can be installed", async () => {
    const page = await app.visit();
    await page.getByRole("heading", { name: "Matchtable" }).waitFor();
    const { urls, bytes } = await weigh(page);
    expect(urls.filter((url) => url.endsWith(".woff2"))).toHaveLength(2);
    expect(bytes).toBeLessThanOrEqual(150_000);

    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
      "Page.getInstallabilityErrors",
    );
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    const notices = await (await fetch(`${app.server.url}notices.txt`)).text();
    for (const name of ["Fraunces", "Nunito", "Microsoft", "Lucide"]) expect(notices).toContain(name);
    await checkScreen(page);
  });

  test("every row of games is full, at any width", async () => {
    const page = await app.visit();
    const tiles = page.locator(".game-tile");
    await tiles.first().waitFor();
    for (const [width, perRow] of [
      [360, 1],
      [768, 2],
      [1100, 2],
      [1280, 4],
      [1920, 4],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      const tops = await tiles.evaluateAll((all) => all.map((tile) => tile.offsetTop));
      for (const top of tops)
        expect(
          tops.filter((other) => other === top),
          `${width}px`,
        ).toHaveLength(perRow);
    }
  });

  test("one tap plays against bots, and the table is listed until it is left", async () => {
    const page = await app.visit({ size: "phone" });
    await button(page, "Play against bots").first().tap();
    await onScreen(page, "match");
    const code = codeOf(page);
    const { seats } = await app.server.api.table(code);
    expect(seats.map(({ bot }) => bot)).toEqual([false, true, true]);

    await page.getByRole("link", { name: "Matchtable home" }).tap();
    const listed = page.getByRole("link", { name: code });
    await listed.waitFor();
    await checkScreen(page);
    await listed.tap();
    await onScreen(page, "match");

    await button(page, "Menu").tap();
    await button(page, "Leave the table").tap();
    await button(page, "Leave for good").tap();
    await page.getByLabel("Have a table code?").waitFor();
    expect((await app.server.api.table(code)).seats.every(({ bot }) => bot)).toBe(true);
    expect(await page.evaluate(() => localStorage.getItem("matchtable:places"))).toBe("[]");
  });

  test("one tap starts solo Memory, even where the browser refuses storage", async () => {
    const page = await app.visit({ size: "phone" });
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    await page.reload();
    await button(page, /^32 cards/).tap();
    await onScreen(page, "match");
    await page.reload();
    await onScreen(page, "match");
    const watcher = await app.server.join(codeOf(page), { spectate: true });
    expect(watcher.state.seats).toMatchObject([{ name: "Player", connected: true, contributed: true }]);
    expect(JSON.parse(watcher.state.options).size).toBe(32);
  });

  test("the theme follows the system until it is chosen, and the rules are one tap away", async () => {
    const page = await app.visit({ size: "phone", dark: true });
    const ground = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const dark = await ground();
    await button(page, "How to play Match & Collect").tap();
    await page.getByRole("dialog").getByRole("heading", { level: 3 }).first().waitFor();
    await checkScreen(page);
    await page.keyboard.press("Escape");
    await expect.poll(() => page.evaluate(() => document.activeElement.title)).toMatch(/^How to play/);

    await button(page, "Settings").tap();
    await page.getByRole("radio", { name: "Light" }).tap();
    await page.reload();
    expect(await ground()).not.toBe(dark);
  });
});
