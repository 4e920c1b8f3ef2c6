import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "./turn.ts";

/** Where focus rests when it is on no control. */
const UNFOCUSED = "body, main, h1";

/** Letter keys press the button that names them, and focus that loses its element returns to the hand. */
export function useTableKeys(root: RefObject<HTMLElement | null>, turn: Turn): void {
  const select = turn.select;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target } = event;
      const atTable =
        target instanceof Element && (target.matches(UNFOCUSED) || root.current?.contains(target));
      if (!atTable || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (document.querySelector("dialog[open]") || root.current?.closest("[inert]")) return;
      if (key === "Escape") select([]);
      if (!/^[a-z]$/i.test(key)) return;
      root.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key.toUpperCase()}"]`)?.click();
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [root, select]);

  const opened = useRef(false);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    const lost = document.activeElement?.matches(UNFOCUSED);
    const stays = focused !== document.body && root.current?.contains(focused);
    const hand = root.current?.querySelector<HTMLElement>(".mc-held[tabindex='0']");
    if (turn.seated && lost && (focused !== document.body || (turn.yours && !opened.current)))
      (stays && focused instanceof HTMLElement ? focused : hand)?.focus({ preventScroll: true });
    opened.current = turn.yours;
  });
}
