import type { Page } from "playwright-core";
import { expect } from "vitest";
import { checkScreen } from "../browser/steps.ts";

export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name }).waitFor();

/** As when a phone comes back to the page, which then need not wait for its next look at the table. */
export const glance = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));

/** The server gets every POST to `url` and acts on it, but no reply arrives. Gives the function that mends this. */
export async function loseReplies(page: Page, url: string) {
  await page.route(url, async (route) => {
    await route.fetch();
    await route.abort();
  });
  return () => page.unrouteAll({ behavior: "wait" });
}

/** At both small sizes, every control within `selector` is big enough for a thumb, and nothing covers it. */
export async function checkThumbs(page: Page, selector = "body") {
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 360, height: 560 },
  ]) {
    await page.setViewportSize(viewport);
    const controls = page.locator(selector).locator(":is(button, a, select, input):visible");
    const faults = await controls.evaluateAll((all) =>
      all.flatMap((control) => {
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const reached = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return reached && Math.min(width, height) > 43.9 ? [] : control.outerHTML.slice(0, 160);
      }),
    );
    expect(await controls.count()).toBeGreaterThan(0);
    expect(faults).toEqual([]);
  }
  await checkScreen(page);
}
