import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52];

function shrink(box: HTMLElement): void {
  for (const scale of SCALES) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
  }
}

/**
 * Sets `--fit` on a box that scrolls or clips, to the largest scale at which it need not. Its style sheet says what is scaled,
 * and how far: a television cannot be scrolled, but a phone would rather scroll than be unreadable.
 */
export function useShrinkToFit(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    if (ref.current) shrink(ref.current);
  });
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    // A frame later, because shrinking may resize the box, which an observer must not do.
    const refit = (): void => void requestAnimationFrame(() => shrink(box));
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    void document.fonts.ready.then(refit);
    return () => observer.disconnect();
  }, [ref]);
}
