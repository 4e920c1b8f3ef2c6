import type { TableClient } from "@matchtable/client";
import { useEffect } from "preact/hooks";

/** Checks the connection the moment a phone unlocks or finds a network, instead of at the next heartbeat. */
export function useWaking(client: TableClient): void {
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

/** Keeps the screen on, where the browser allows. It lets go whenever the page is hidden, so we ask again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
