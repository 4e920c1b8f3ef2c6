import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShortcuts } from "../../../session/use-shortcuts.ts";
import type { Turn } from "./turn.ts";

/** Where focus rests when it is on no control. */
const UNFOCUSED = "body, main, h1";

function handCursor(root: RefObject<HTMLElement | null>): HTMLElement | null | undefined {
  return root.current?.querySelector<HTMLElement>(".mc-held[tabindex='0']");
}

/** Letter keys press the button that names them, and focus that loses its element returns to the hand. */
export function useTurnShortcuts(root: RefObject<HTMLElement | null>, turn: Turn): void {
  useShortcuts(({ target }, key) => {
    const atTable =
      target instanceof Element && (target.matches(UNFOCUSED) || root.current?.contains(target));
    if (!atTable || root.current?.closest("[inert]")) return;
    if (key === "Escape") turn.select([]);
    if (!/^[a-z]$/i.test(key)) return;
    const button = root.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
    if (button && document.activeElement?.matches(UNFOCUSED)) handCursor(root)?.focus();
    button?.click();
  });

  const { round } = turn.view.board;
  const last = useRef({ round, yours: false });
  // Read while rendering, before this render can remove or move it.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    const begins = round !== last.current.round || (turn.yours && !last.current.yours);
    last.current = { round, yours: turn.yours };
    if (!turn.seated || !document.activeElement?.matches(UNFOCUSED)) return;
    if (!begins && focused === document.activeElement) return;
    const moved = focused instanceof HTMLElement && root.current?.contains(focused) ? focused : undefined;
    (moved ?? handCursor(root))?.focus({
      preventScroll: true,
    });
  });
}
