import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows a media query. Make each once, at the top of a module. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
