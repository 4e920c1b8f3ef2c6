import { useEffect, useRef, useState } from "preact/hooks";

interface Outcome<Value> {
  /** The latest that was loaded. A failure does not clear it. */
  readonly value?: Value;
  readonly error?: unknown;
}

export interface Polled<Value> extends Outcome<Value> {
  refresh(): void;
}

/**
 * Loads now, then after each wait, and whenever the page is shown again or finds a network. A hidden page loads
 * nothing. `waitAfter` gives milliseconds, or undefined to stop waiting.
 */
export function usePolled<Value>(
  load: () => Promise<Value>,
  waitAfter: (outcome: Outcome<Value>) => number | undefined,
): Polled<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  const [restarts, setRestarts] = useState(0);
  const latest = useRef({ load, waitAfter });
  latest.current = { load, waitAfter };

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let loading = false;
    async function poll(): Promise<void> {
      if (loading || document.hidden) return;
      clearTimeout(timer);
      loading = true;
      const next: Outcome<Value> = await latest.current.load().then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
      loading = false;
      if (signal.aborted) return;
      setOutcome(({ value }) => ({ value, ...next }));
      const wait = latest.current.waitAfter(next);
      if (wait !== undefined) timer = setTimeout(poll, wait);
    }
    document.addEventListener("visibilitychange", poll, { signal });
    addEventListener("online", poll, { signal });
    void poll();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [restarts]);
  return { ...outcome, refresh: () => setRestarts((count) => count + 1) };
}
