import { accepted } from "@matchtable/testing/test-server";
import type { Page } from "playwright-core";
import { openSeat } from "./steps.ts";

/** Seats a page at a new table, where it adds its own bits. Gives a headless client for the same seat. */
export async function seatedWithTwin(server, page: Page, body: object, bots: number) {
  const admission = await server.api.create({ name: "Ada", ...body });
  await openSeat(page, admission);
  await page.locator("[data-shuffled=true]").waitFor();
  const twin = await server.join(admission.code, { token: admission.token });
  for (let added = 0; added < bots; added++) await accepted(twin.send({ type: "addBot" }));
  await accepted(twin.send({ type: "start" }));
  return twin;
}

export function slider(page: Page) {
  return page.getByRole("slider", { name: "Move" });
}

export function atMove(page: Page, at: number) {
  return page.locator(`[aria-busy=false] [aria-valuetext^="Move ${at} of"]`).waitFor();
}

export function verdict(page: Page, kind: string) {
  return page.locator(`[data-verdict=${kind}]`).textContent();
}

/** The ids of the faces drawn within `selector`, sorted. */
export function cardsIn(page: Page, selector: string) {
  return page
    .locator(`${selector} .card[data-card]`)
    .evaluateAll((cards) => cards.map((card) => card.dataset.card).sort());
}
