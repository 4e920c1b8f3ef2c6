import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { resize } from "./layout.ts";

export const PSEUDO = "en-XA";
/** `CHECK_LANGUAGES=de,ja` checks those too. With SCREENSHOTS set to a folder, it saves a picture of each. */
const CHECKED = [PSEUDO, ...(process.env.CHECK_LANGUAGES?.split(",") ?? [])];

/** As the menu of another tab would. */
export async function switchLanguage(page: Page, tag: string) {
  await page.evaluate((chosen) => {
    localStorage.setItem("matchtable:language", JSON.stringify(chosen));
    dispatchEvent(new StorageEvent("storage", { key: "matchtable:language" }));
  }, tag);
  await page.waitForFunction((chosen) => document.documentElement.lang === chosen, tag);
}

/** Shows the screen as it stands in each language, expects no fault, and returns to English. People's own text must not be in Latin letters. */
export async function checkLanguages(page: Page, name: string, size = "360x640") {
  for (const tag of CHECKED) {
    await switchLanguage(page, tag);
    await resize(page, size);
    const faults = await page.evaluate(overflowingText);
    if (tag === PSEUDO) faults.push(...(await page.evaluate(untranslatedText)));
    expect.soft([...new Set(faults)], `${name} in ${tag}`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${tag}-${name}.png`) });
  }
  await switchLanguage(page, "en");
}

/** Runs in the page. The pseudo-language has no plain Latin letter, so a word that has is outside the catalogues. */
export function untranslatedText() {
  const faults = [];
  // What Intl writes, the product's name, a bot's, a table's code and an address are not ours to translate.
  const expected =
    /\b(and|or|\d+ (hour|day)s?|\w+ \d+, \d{4}|Matchtable|Otter|[A-Z]{6})\b|\S*:\/\/\S*|127\.0\S*/g;
  const look = (text, element) => {
    if (/[a-z]{2}/i.test(text?.replace(expected, "") ?? ""))
      faults.push(`${element.className} “${text}” is untranslated`);
  };
  look(document.title, document.head);
  for (const element of document.querySelectorAll("#app *")) {
    // What has been said aloud stays in the language in which it was said.
    if (element.closest('[translate="no"], .sr-only[aria-live], style, time')) continue;
    for (const name of [
      "aria-label",
      "aria-valuetext",
      "aria-description",
      "title",
      "placeholder",
      "alt",
      "data-text",
    ])
      look(element.getAttribute(name), element);
    for (const node of element.childNodes) if (node instanceof Text) look(node.data, element);
  }
  return faults;
}

/** Runs in the page. Text may wrap, scroll or end in an ellipsis, but not run out of its control, its box or the screen. */
export function overflowingText() {
  const faults = [];
  for (const box of document.querySelectorAll("html, main, aside, dialog[open] > .dialog-body"))
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.tagName} scrolls sideways`);
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || !element.checkVisibility({ visibilityProperty: true }) || element.closest(".sr-only"))
      continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflowX, textOverflow, webkitLineClamp, display, clipPath } = getComputedStyle(outer);
      const box = outer.getBoundingClientRect();
      const meant = overflowX === "auto" || textOverflow === "ellipsis" || webkitLineClamp !== "none";
      if (display === "contents") continue;
      if (
        box.width <= 1 ||
        clipPath === "inset(50%)" ||
        (meant && !outer.matches("main, .dialog-body, .stage"))
      )
        break;
      const holds =
        overflowX !== "visible" || outer.matches("button, .button, label, th, td, li, .panel, html");
      if (holds && (text.left < box.left - 2 || text.right > box.right + 2)) {
        faults.push(`“${data.slice(0, 30)}” runs out of ${outer.className || outer.tagName}`);
        break;
      }
      if (outer.matches("dialog")) break;
    }
  }
  return faults;
}
