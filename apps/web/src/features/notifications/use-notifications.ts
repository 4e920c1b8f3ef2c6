import { useEffect } from "preact/hooks";
import { language } from "../../i18n/index.ts";
import { pageVisible } from "../../kit/page-visible.ts";
import { codeHidden } from "../../session/preferences.ts";
import { savedTables } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { whyNoNotifications } from "./obstacle.ts";
import { notifiedSeats, subscribe } from "./subscription.ts";
import { leaveTexts } from "./texts.ts";

async function closeNotifications(code: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: code })) ?? []) shown.close();
}

/** Keeps a seat's notifications working, and spares the person those of what is on their screen. */
export function useNotifications(session: Session, listings: readonly GameListing[]): void {
  const { client } = session;
  const { code, token } = client;
  const { state, seat } = session.table.value;
  const on = notifiedSeats.value.includes(token) && !whyNoNotifications();
  const noteworthy = state.status === "finished" || state.awaiting.includes(seat ?? -1);
  const seen = on && noteworthy && pageVisible.value && session.link.value === "open";

  // What fails here is tried again when the table is next opened.
  useEffect(() => {
    if (!on) return;
    const others = savedTables.peek().filter((saved) => notifiedSeats.peek().includes(saved.token));
    void Promise.allSettled([client, ...others].map((table) => leaveTexts(table.code, listings)));
  }, [on, codeHidden.value, language.value]);
  useEffect(() => {
    if (on && Notification.permission === "granted") subscribe(client).catch(() => {});
  }, [client]);
  useEffect(() => {
    if (seen) void Promise.allSettled([api.seen(code, token, state.seq), closeNotifications(code)]);
  }, [seen, state.turn, state.status, state.awaiting.length]);
}
