import type { VNode } from "preact";

const KEPT_LINES = 12;

/** The app has one and so does each dialog, because a modal dialog silences the page behind it. */
export function Announcer(): VNode {
  return <div class="sr-only" aria-live="polite" data-announcer />;
}

/** Says `text` to a screen reader. */
export function announce(text: string): void {
  const region =
    [...document.querySelectorAll("dialog[open] > [data-announcer]")].at(-1) ??
    document.querySelector("[data-announcer]");
  if (!region) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}
