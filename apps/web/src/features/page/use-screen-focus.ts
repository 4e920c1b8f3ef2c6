import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { visit } from "../../session/route.ts";

/** When a new screen has taken the focused control away, puts the focus on the element given this ref. */
export function useScreenFocus<Target extends HTMLElement>(screen?: unknown): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  const first = useRef(visit.peek().id === 0);
  useEffect(() => {
    if (!first.current && document.activeElement === document.body)
      ref.current?.focus({ preventScroll: true });
    first.current = false;
  }, [screen]);
  return ref;
}
