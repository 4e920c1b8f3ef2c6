import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";

/** All that the page has loaded or links to, fonts included, and its size gzipped. */
export async function weigh(page: Page) {
  const urls = await page.evaluate(async () => {
    await document.fonts.ready;
    const linked = [...document.querySelectorAll("link[rel=icon], link[rel=manifest]")];
    const loaded = performance.getEntriesByType("resource");
    return [location.href, ...linked.map(({ href }) => href), ...loaded.map(({ name }) => name)];
  });
  const files = await Promise.all([...new Set(urls)].map(async (url) => (await fetch(url)).bytes()));
  return { urls, bytes: files.reduce((sum, file) => sum + gzipSync(file).length, 0) };
}
