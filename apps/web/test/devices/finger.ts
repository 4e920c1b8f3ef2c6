import type { Locator, Page } from "playwright-core";

/** Longer than the page takes any two taps to be a pair. */
export const PAUSE_MS = 500;

export interface Point {
  x: number;
  y: number;
}

/** A point in a control, `across` of the way from its left edge. */
export async function pointIn(control: Locator, across = 0.5): Promise<Point> {
  await control.waitFor();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width * across, y: y + height / 2 };
}

/**
 * Gives a function that touches the screen. Each touch is stamped `gapMs` after the one before, so the page sees
 * that rhythm however long a busy machine takes between them.
 */
export async function finger(page: Page, gapMs: number) {
  const screen = await page.context().newCDPSession(page);
  let at: number | undefined;
  return async (point: Point) => {
    at = at === undefined ? Date.now() : at + gapMs;
    await page.waitForTimeout(Math.max(0, at - Date.now()));
    const touch = (type, touchPoints, ms) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: ms / 1000 });
    await touch("touchStart", [point], at);
    await touch("touchEnd", [], at + 30);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  };
}
