import type { PartyStatus } from "@matchtable/protocol/party";
import type { Page } from "playwright-core";

export function inHall(page: Page, status: PartyStatus) {
  return page.locator(`main[data-screen="party"][data-status="${status}"]`).waitFor();
}
