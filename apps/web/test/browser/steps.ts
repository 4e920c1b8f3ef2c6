import axe from "axe-core";
import type { Page } from "playwright-core";

const TITLES = { "match-collect": "Match & Collect", memory: "Memory", "match-mastery": "Match Mastery" };

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function onScreen(page: Page, screen: "lobby" | "match" | "result") {
  return page.locator(`main[data-screen="${screen}"]`).waitFor();
}

export function codeOf(page: Page): string {
  return page.url().slice(-6);
}

/** From home to the lobby of a new table. Gives its code. */
export async function createTable(page: Page, { game = "match-collect", name = "Ada" } = {}) {
  const card = page.getByRole("region", { name: TITLES[game], exact: true });
  await card.getByRole("button", { name: "Invite friends" }).click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Create table").click();
  await onScreen(page, "lobby");
  return codeOf(page);
}

export async function joinTable(page: Page, code: string, name: string) {
  await page.goto(`#/t/${code}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await onScreen(page, "lobby");
}

export async function watchTable(page: Page, code: string) {
  await page.goto(`#/watch/${code}`);
  await page.locator("main[data-screen]").waitFor();
}

/** Opens a place that was taken through the API, by its private link. */
export async function openSeat(page: Page, { code, token }) {
  await page.goto(`#/seat/${code}/${encodeURIComponent(token)}`);
  await page.locator("main[data-screen]").waitFor();
}

export async function addBot(page: Page, level = "normal") {
  const seats = page.getByRole("list", { name: "Seats" }).getByRole("listitem");
  const taken = await seats.count();
  await button(page, new RegExp(`^Add an? ${level} bot$`)).click();
  await seats.nth(taken).waitFor();
}

/** Waits until every person's bits are in, so that a seeded deal is always the same one. */
export async function startMatch(page: Page) {
  await page.locator("[data-shuffled=true]").waitFor();
  await button(page, "Start the match").click();
  await onScreen(page, "match");
}

/** Throws on any axe violation, and if the page scrolls sideways. */
export async function checkScreen(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const ending = document
      .getAnimations()
      .filter((motion) => motion.effect.getComputedTiming().endTime < 2_000);
    await Promise.allSettled(ending.map((motion) => motion.finished));
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`),
    );
    for (const box of document.querySelectorAll("html, main, aside, dialog[open] > .dialog-body"))
      if (box.scrollWidth > box.clientWidth + 1) found.push(`${box.tagName} is wider than its box`);
    return found;
  });
  if (faults.length > 0) throw new Error(faults.join("\n\n"));
}
