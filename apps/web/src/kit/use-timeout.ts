import { useEffect, useReducer } from "preact/hooks";

/** Calls `act` after `ms`, or never if that is undefined. The wait starts again when `ms` or `key` changes. */
export function useTimeout(act: () => void, ms: number | undefined, key?: unknown): void {
  useEffect(() => {
    if (ms === undefined) return;
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, [ms, key]);
}

/** Gives a function that renders the component again. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
