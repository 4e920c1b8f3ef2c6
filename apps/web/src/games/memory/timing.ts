import { useEffect, useRef, useState } from "preact/hooks";

/** `value`, and for `ms` after it becomes undefined, the last one: time for an animation to finish. */
export function useLingering<Value>(value: Value | undefined, ms: number): Value | undefined {
  const last = useRef(value);
  const [, setRenders] = useState(0);
  if (value !== undefined) last.current = value;
  useEffect(() => {
    if (value !== undefined || last.current === undefined) return;
    const timer = setTimeout(() => {
      last.current = undefined;
      setRenders((renders) => renders + 1);
    }, ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return last.current;
}

/** Whether table time has reached `deadline`. Renders again at that moment. */
export function useHasPassed(deadline: number | undefined, now: () => number): boolean {
  const [, setRenders] = useState(0);
  const left = deadline === undefined ? undefined : deadline - now();
  useEffect(() => {
    if (left === undefined || left <= 0) return;
    const timer = setTimeout(() => setRenders((renders) => renders + 1), left);
    return () => clearTimeout(timer);
  }, [left]);
  return left !== undefined && left <= 0;
}
