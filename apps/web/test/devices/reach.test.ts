import { startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { addBot, browserSuite, button, createTable, onScreen, openSeat } from "../browser/harness.ts";

/** In the page: the controls that are too small for a thumb. */
function smallTargets() {
  // A hand and a board must show all their cards at once, and a link in a sentence is as tall as its line.
  const exempt = ".mc-held, .mem-slot, p a:not(.button)";
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll("button, a, input, select, textarea, summary")].flatMap((control) => {
    if (control.matches(exempt) || !control.checkVisibility({ visibilityProperty: true })) return [];
    const { offsetWidth: width, offsetHeight: drawn } = control.closest("label") ?? control;
    // An ::after takes taps too, and may reach further than what is drawn.
    const height = Math.max(drawn, Number.parseFloat(getComputedStyle(control, "::after").height) || 0);
    const name = control.ariaLabel ?? (control.closest("label") ?? control).textContent;
    return Math.min(width, height) < 44 ? [`${name} (${control.className}) is ${width}x${height}`] : [];
  });
}

/** In the page: the header's controls that are off the screen or under something else. */
function lostInHeader() {
  return [...document.querySelectorAll(".header :is(button, a)")].flatMap((control) => {
    const { left, right, top, height } = control.getBoundingClientRect();
    const under = [left + 4, right - 4].map((x) => document.elementFromPoint(x, top + height / 2));
    return under.every((element) => control.contains(element)) ? [] : [control.ariaLabel];
  });
}

async function inDialog(page: Page, opener: string | RegExp, look: () => Promise<unknown>) {
  await button(page, opener).first().tap();
  await page.getByRole("dialog").waitFor();
  await look();
  await button(page, "Close").tap();
}

browserSuite("on a phone", {}, (app) => {
  test("every control on the main screens is 44 px each way", async () => {
    const page = await app.visit({ size: "phone", tips: true });
    const small = new Set<string>();
    const sweep = async () => {
      for (const fault of await page.evaluate(smallTargets)) small.add(fault);
    };
    await inDialog(page, "Settings", sweep);
    await sweep();
    await createTable(page);
    await addBot(page);
    await sweep();
    for (const opener of ["Change your name", "Chat", "Menu"]) await inDialog(page, opener, sweep);
    await page.getByRole("radio", { name: "Match Mastery" }).tap();
    await button(page, "Use my own cards").waitFor();
    await sweep();
    await page.goto(`#/t/${(await app.server.create()).code}`);
    await button(page, "Take a seat").waitFor();
    await sweep();

    for (const game of ["memory", "match-mastery", "match-collect"]) {
      const [host] = await startedTable(app.server, 2, { game });
      await openSeat(page, host);
      await onScreen(page, "match");
      await sweep();
      await inDialog(page, "People", sweep);
      await accepted(host.send({ type: "endMatch" }));
      await onScreen(page, "result");
      await sweep();
    }
    await page.getByRole("link", { name: "Watch the replay" }).tap();
    await button(page, "Next move").waitFor();
    await sweep();
    await page.goto("#/");
    await button(page, "Settings").waitFor();
    await sweep();
    expect([...small]).toEqual([]);
  });

  test("text at 200% leaves the header in reach, and a tip readable", async () => {
    const page = await app.visit({ size: "phone", tips: true });
    const settings = await page.context().newCDPSession(page);
    await settings.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    const [ada] = await startedTable(app.server, 2, { options: { youngest: 0 } });
    await app.server.join(ada.code, { spectate: true });
    await openSeat(page, ada);
    const tip = page.locator(".tip p");
    await tip.waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe("32px");
    expect(await page.evaluate(lostInHeader)).toEqual([]);
    const wordsALine = await tip.evaluate(
      (text) =>
        text.textContent.split(" ").length /
        Math.floor(text.clientHeight / Number.parseFloat(getComputedStyle(text).lineHeight)),
    );
    expect(wordsALine).toBeGreaterThan(2.5);
    await button(page, "Got it").tap();
    for (const opener of ["People", "Menu"])
      await inDialog(page, opener, async () => {
        const overflow = (body) => body.scrollWidth - body.clientWidth;
        expect(await page.locator(".dialog-body").evaluate(overflow), opener).toBeLessThanOrEqual(1);
      });

    await settings.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
    await page.setViewportSize({ width: 320, height: 568 });
    expect(await page.evaluate(lostInHeader)).toEqual([]);
  });

  test("two long names that start alike get labels that differ", async () => {
    const host = await app.server.create({ game: "memory", name: "Alexandria Johnson" });
    for (const name of ["Alexandria Jones", "Alexandria Smith", "Bo"])
      await app.server.join(host.code, { name });
    await accepted(host.send({ type: "start" }));
    const page = await app.visit({ size: "phone" });
    await openSeat(page, host);
    await onScreen(page, "match");
    // The letters that end before their box does, leaving room for the ellipsis if there is one.
    const legible = (name) =>
      [...(name.firstElementChild ? name.children : [name])]
        .map((part) => {
          const room =
            part.scrollWidth > part.clientWidth
              ? Number.parseFloat(getComputedStyle(part).fontSize) * 0.8
              : -1;
          const edge = Math.min(
            part.getBoundingClientRect().right - room,
            name.getBoundingClientRect().right + 1,
          );
          const range = document.createRange();
          return [...part.textContent]
            .filter((_, index) => {
              range.setStart(part.firstChild, index);
              range.setEnd(part.firstChild, index + 1);
              return range.getBoundingClientRect().right <= edge;
            })
            .join("");
        })
        .join("");
    const names = await page.locator("main .player-name:visible").all();
    const labels = await Promise.all(names.map((name) => name.evaluate(legible)));
    expect(new Set(labels).size, labels.join()).toBe(4);
  });
});
