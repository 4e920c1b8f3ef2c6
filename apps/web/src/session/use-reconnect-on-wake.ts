import type { TableClient } from "@matchtable/client";
import { useEffect } from "preact/hooks";

/** Checks the connection the moment a phone unlocks or finds a network, instead of at the next heartbeat. */
export function useReconnectOnWake(client: Pick<TableClient, "wake">): void {
  useEffect(() => {
    const listening = new AbortController();
    const until = { signal: listening.signal };
    const wake = (): void => {
      if (!document.hidden) client.wake();
    };
    document.addEventListener("visibilitychange", wake, until);
    addEventListener("pageshow", wake, until);
    addEventListener("online", () => client.wake(), until);
    return () => listening.abort();
  }, [client]);
}
