import { useEffect, useMemo } from "preact/hooks";
import { type Loaded, useLoaded } from "../kit/index.ts";
import type { Session } from "./session.ts";

/** Holds a session open for as long as the component is shown and `key` stays the same. */
export function useSession(open: () => Promise<Session>, key: unknown): Loaded<Session> {
  const opening = useMemo(open, [key]);
  useEffect(
    () => () =>
      void opening.then(
        (session) => session.client.close(),
        () => {},
      ),
    [opening],
  );
  return useLoaded(() => opening, opening);
}
