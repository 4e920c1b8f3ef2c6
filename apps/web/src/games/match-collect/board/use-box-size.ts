import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's size in pixels, with the root font size, which grows on a television. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

export const CARD_RATIO = 7 / 5;

/** The share of a fanned card that must stay in sight for all of its facts to show. */
export const FAN_STEP = 0.5;

/** The element's size must not depend on its content. */
export function useBoxSize(ref: RefObject<HTMLElement | null>): Box | undefined {
  const [box, setBox] = useState<Box>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setBox({ width: element.clientWidth, height: element.clientHeight, rem });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref]);
  return box;
}
