import { useEffect } from "preact/hooks";
import { useRedraw } from "./use-timeout.ts";

/** Gives `now()`, and renders again every `everyMs` while `running`. */
export function useClock(now: () => number, everyMs = 250, running = true): number {
  const redraw = useRedraw();
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [everyMs, running]);
  return now();
}

/** Whole seconds until `deadline`, never below zero. */
export function useSecondsLeft(deadline: number | undefined, now: () => number): number | undefined {
  const time = useClock(now, 250, deadline !== undefined);
  return deadline === undefined ? undefined : Math.max(0, Math.ceil((deadline - time) / 1000));
}
