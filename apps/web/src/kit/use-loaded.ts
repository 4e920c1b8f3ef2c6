import { useLayoutEffect, useMemo, useState } from "preact/hooks";

interface Outcome<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

export interface Loaded<Value> extends Outcome<Value> {
  retry(): void;
}

/** Runs `load` again whenever `key` changes, and never gives the outcome for an earlier key. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: unknown): Loaded<Value> {
  const [attempts, setAttempts] = useState(0);
  const [settled, settle] = useState<Outcome<Value> & { readonly of?: Promise<Value> }>({});
  const loading = useMemo(load, [key, attempts]);
  // At once: a quick failure with no handler yet would be reported as an error of the page.
  useLayoutEffect(() => {
    let wanted = true;
    loading.then(
      (value) => wanted && settle({ of: loading, value }),
      (error) => wanted && settle({ of: loading, error }),
    );
    return () => {
      wanted = false;
    };
  }, [loading]);
  return { ...(settled.of === loading && settled), retry: () => setAttempts(attempts + 1) };
}
