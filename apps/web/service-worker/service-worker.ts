/** Shows notifications, and does nothing else. It answers no request, so it can never serve a stale app. */
import type { PushMessage } from "@matchtable/protocol";
import type { NotificationTexts, TextsCache } from "../src/features/notifications/texts-format.ts";

declare const self: ServiceWorkerGlobalScope;

// Imported, it would be a chunk shared with the page, which a classic worker cannot load.
const TEXTS: TextsCache = "matchtable-notification-texts";

async function show({ type, code, game }: PushMessage): Promise<void> {
  const stored = await caches.match(`texts/${code}`, { cacheName: TEXTS });
  // With its storage cleared, the page's words are gone. The code is in no language.
  const texts: NotificationTexts | undefined = await stored?.json();
  const options = {
    body: texts?.bodies[type] ?? code,
    lang: texts?.lang,
    dir: texts?.dir,
    icon: "icon-192.png",
    // One for each table, which alerts again when it is replaced.
    tag: code,
    renotify: true,
  };
  await self.registration.showNotification(texts?.titles[game] ?? "Matchtable", options);
}

/** A tab at some other table is left alone. */
async function openTable(code: string): Promise<void> {
  const address = `${self.registration.scope}#/t/${code}`;
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.endsWith(`#/t/${code}`));
  if (!tab) return void (await self.clients.openWindow(address));
  // Some browsers give the address that a tab was opened at, which it may since have left.
  await (await tab.focus()).navigate(tab.url);
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
