import { useRef } from "preact/hooks";
import { useRedraw, useTimeout } from "../../kit/index.ts";

/** `value`, and for `ms` after it becomes undefined, the last one: time for an animation to finish. */
export function useLingering<Value>(value: Value | undefined, ms: number): Value | undefined {
  const last = useRef(value);
  const redraw = useRedraw();
  if (value !== undefined) last.current = value;
  const forget = (): void => {
    last.current = undefined;
    redraw();
  };
  useTimeout(forget, value === undefined && last.current !== undefined ? ms : undefined);
  return last.current;
}

/** Whether table time has reached `deadline`. Renders again at that moment. */
export function useHasPassed(deadline: number | undefined, now: () => number): boolean {
  const redraw = useRedraw();
  const left = deadline === undefined ? undefined : deadline - now();
  useTimeout(redraw, left !== undefined && left > 0 ? left : undefined);
  return left !== undefined && left <= 0;
}
