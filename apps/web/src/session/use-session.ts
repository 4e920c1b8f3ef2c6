import { useEffect, useMemo, useState } from "preact/hooks";
import { type Loaded, useLoaded, useTimeout } from "../kit/index.ts";
import { isFinal } from "./admission.ts";

/** A table's or a party's session, or none. */
type Held = { readonly client: { close(): void } } | undefined;

/**
 * Holds a session open for as long as the component is shown and `key` stays the same. With `retryMs` it tries again
 * after any failure that may pass.
 */
export function useSession<Opened extends Held>(
  open: () => Promise<Opened>,
  key: unknown,
  retryMs?: number,
): Loaded<Opened> {
  const [attempt, setAttempt] = useState(0);
  const opening = useMemo(open, [key, attempt]);
  useEffect(
    () => () =>
      void opening.then(
        (session) => session?.client.close(),
        () => {},
      ),
    [opening],
  );
  const loaded = useLoaded(() => opening, opening);
  const retry = (): void => setAttempt(attempt + 1);
  useTimeout(retry, loaded.error && !isFinal(loaded.error) ? retryMs : undefined, attempt);
  return { ...loaded, retry };
}
