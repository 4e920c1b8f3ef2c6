import type { Page } from "playwright-core";
import type { App } from "./app.ts";

export function stored(page: Page, name: string) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(`matchtable:${key}`)), name);
}

/** A headless client for the seat that a page last opened. */
export async function twinOf(app: App, page: Page) {
  const [{ code, token }] = await stored(page, "places");
  return app.server.join(code, { token });
}
