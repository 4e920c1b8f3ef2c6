import type { Page } from "playwright-core";
import { button } from "./steps.ts";

/** From the host's lobby to the preview of some pasted text. */
export async function previewText(page: Page, text: string) {
  await button(page, "Use my own cards").click();
  await page.getByLabel("Paste or type your cards").fill(text);
  await button(page, "Preview").click();
  await page.getByLabel("Title").waitFor();
}

/** With the dialog for one's own cards open. */
export async function pickFile(page: Page, name: string, bytes: Uint8Array) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  await page.locator("dialog input[type=file]").setInputFiles(file);
}

/** From the preview until the table has the pack. */
export async function usePreviewed(page: Page, title: string) {
  await page.getByLabel("Title").fill(title);
  await button(page, /^Use [\d,]+ pairs$/).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await packShown(page, title);
}

export function packShown(page: Page, title: string) {
  return page.getByRole("heading", { name: `Pack: ${title}`, exact: true }).waitFor();
}

/** Brings `pairs` to the table as a host would, by pasting them in the lobby. */
export async function importPack(page: Page, { title, pairs }) {
  await previewText(page, pairs.map(({ name, meaning }) => `${name}\t${meaning}`).join("\n"));
  await usePreviewed(page, title);
}
