import type { GameEvent } from "@matchtable/protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import { persisted } from "../kit/index.ts";
import { pageVisible } from "../kit/page-visible.ts";
import { savedTables } from "./saved-tables.ts";
import type { Session } from "./session.ts";

/** By token: the match, and how many of its events this browser has had on screen. */
const lastLooks = persisted<Readonly<Record<string, readonly [commitment: string, events: number]>>>(
  "last-looks",
  {},
);

function noteLook(token: string, commitment: string, events: number): void {
  const kept = Object.entries(lastLooks.peek()).filter(([other]) =>
    savedTables.peek().some((saved) => saved.token === other),
  );
  lastLooks.value = { ...Object.fromEntries(kept), [token]: [commitment, events] };
}

/** At a slow table: what happened while it was off screen. It lasts until it is dismissed or the person moves. */
export function useMissedEvents(session: Session): [missed: readonly GameEvent[], dismiss: () => void] {
  const { token } = session.client;
  const { state, events } = session.table.value;
  const { commitment, eventCount = 0 } = state;
  const looking = state.settings.slow && pageVisible.value && session.link.value === "open";
  const wasLooking = useRef(false);
  const [missed, setMissed] = useState<readonly GameEvent[]>([]);
  const dismiss = (): void => setMissed([]);

  useEffect(dismiss, [commitment]);
  useEffect(() => {
    if (session.moving.value) dismiss();
  }, [session.moving.value]);
  useEffect(() => {
    const last = lastLooks.peek()[token];
    const unseen = last ? eventCount - (last[0] === commitment ? last[1] : 0) : 0;
    if (looking && !wasLooking.current && unseen > 0)
      setMissed((undismissed) => [...undismissed, ...events.slice(-unseen)]);
    wasLooking.current = looking;
    if (looking) noteLook(token, commitment, eventCount);
  }, [looking, commitment, eventCount]);
  return [missed, dismiss];
}
