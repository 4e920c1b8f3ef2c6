import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";

export const SMALL_SCREENS = ["360x560", "640x360", "844x340"];

export interface Wanted {
  /** These must be wholly in sight, with none of their text cut, and none may overlap another. */
  parts: string;
  /** These must also take a tap anywhere across 44px. */
  targets?: string;
  /** The names on these cards must be drawn whole, in at least 9px, and their symbols in at least 12px. */
  cards?: string;
  /** These may scroll. Nothing else at the table may. */
  scrolls?: string;
}

/** Turns the page to each size, and expects no fault there. With SCREENSHOTS set to a folder, it saves a picture of each. */
export async function checkLayout(page: Page, name: string, sizes: string[], wanted: Wanted) {
  for (const size of sizes) {
    await resize(page, size);
    expect.soft(await page.evaluate(faultsIn, wanted), `${name} at ${size}`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${size}.png`) });
  }
}

export async function resize(page: Page, size: string) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    await document.fonts.ready;
    // A hand is measured after its box changes, asks for a height, and is measured again.
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
  });
}

export function fontSizeOf(element: Element) {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}

/** Runs in the page. */
function faultsIn({ parts, targets, cards, scrolls = "dialog *" }: Wanted) {
  const faults = [];
  const note = (element, fault) =>
    faults.push(`${element.className} “${(element.ariaLabel ?? element.textContent).slice(0, 30)}” ${fault}`);
  const all = (selector) => {
    const found = selector
      ? [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility())
      : [];
    if (selector && found.length === 0) faults.push(`Nothing is ${selector}`);
    return found;
  };
  const clips = (element) => getComputedStyle(element).overflowY !== "visible";
  const spills = (one) => one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 1;
  const within = (box, { left, top, right, bottom }) =>
    box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;

  for (const box of all(".stage, .stage *"))
    if (
      getComputedStyle(box).overflowY === "auto" &&
      !box.matches(scrolls) &&
      !box.closest("[inert]") &&
      spills(box)
    )
      note(box, `scrolls by ${box.scrollHeight - box.clientHeight}`);

  const shown = all(parts);
  for (const [index, part] of shown.entries()) {
    const box = part.getBoundingClientRect();
    if (!within(box, new DOMRect(0, 0, innerWidth, innerHeight))) note(part, "is off the screen");
    for (let outer = part.parentElement; outer; outer = outer.parentElement) {
      if (clips(outer) && !within(box, outer.getBoundingClientRect()))
        note(part, `is cut by ${outer.className}`);
      if (outer.matches("dialog") || getComputedStyle(outer).position === "fixed") break;
    }
    if (clips(part) && spills(part)) note(part, "has text cut");
    for (const other of shown.slice(index + 1)) {
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 1 && down > 1 && !part.contains(other)) note(part, `overlaps ${other.className}`);
    }
  }

  for (const target of all(targets)) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const hit = (dx, dy) =>
      target.contains(document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy));
    if (Math.min(width, height) >= 44 && hit(-18, -18) && hit(18, 18)) continue;
    // It may still be a larger target than it looks. Hit testing gives a neighbour above it up to a pixel more.
    const offsets = Array.from({ length: 88 }, (_, index) => index - 43.5);
    const [wide, tall] = [
      offsets.filter((dx) => hit(dx, 0)).length,
      offsets.filter((dy) => hit(0, dy)).length,
    ];
    if (Math.min(wide, tall) < 43) note(target, `is a target of ${wide}x${tall}`);
  }

  for (const card of all(cards)) {
    const name = card.querySelector(".card-name");
    const { fontSize, width } = getComputedStyle(name, "::before");
    if (!name.checkVisibility() || Number.parseFloat(fontSize) < 9) note(card, `has its name in ${fontSize}`);
    if (Number.parseFloat(width) > card.clientWidth + 1) note(card, "has its name cut");
    const symbol = card.querySelector(":not(.card-wonder) > .card-symbol");
    if (symbol?.offsetWidth < 12) note(card, `has its symbol in ${symbol.offsetWidth}px`);
  }
  return faults;
}
