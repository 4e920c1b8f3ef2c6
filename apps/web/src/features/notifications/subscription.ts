import { persisted } from "../../kit/index.ts";
import { savedTables } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";

interface Seat {
  readonly code: string;
  readonly token: string;
}

/** The tokens of the seats for which this browser has asked to be notified. */
export const notifiedSeats = persisted<readonly string[]>("notified", []);

function setNotified(token: string, on: boolean): void {
  const others = notifiedSeats
    .peek()
    .filter((other) => other !== token && savedTables.peek().some((saved) => saved.token === other));
  notifiedSeats.value = on ? [...others, token] : others;
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

async function browserSubscription(): Promise<PushSubscription> {
  const [{ publicKey }] = await Promise.all([
    api.pushKey(),
    navigator.serviceWorker.register("service-worker.js"),
  ]);
  const { pushManager } = await navigator.serviceWorker.ready;
  const key = bytesOf(publicKey);
  const held = await pushManager.getSubscription();
  // A server that has started afresh has a new key, and a browser holds a subscription for only one.
  if (held && new Uint8Array(held.options.applicationServerKey ?? []).join() !== key.join())
    await held.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** It is safe to repeat, which replaces a subscription that has lapsed. */
export async function subscribe({ code, token }: Seat): Promise<void> {
  await api.subscribe(code, token, (await browserSubscription()).toJSON());
  setNotified(token, true);
}

/** The browser keeps its own subscription, which other tables may be using. */
export async function unsubscribe({ code, token }: Seat): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  const held = await registration?.pushManager.getSubscription();
  if (held) await api.unsubscribe(code, token, held.endpoint);
  setNotified(token, false);
}
