import { ECDH } from "node:crypto";
import { generateVAPIDKeys, type VapidKeys } from "web-push";
import type { Store } from "../store/store.ts";

/** The server's VAPID keys, made when they are first needed. They are in the store, so a cluster and a backup have them. */
export async function serverKeys({ subscriptions }: Store): Promise<VapidKeys> {
  return JSON.parse(await subscriptions.serverKeys(() => JSON.stringify(generateVAPIDKeys())));
}

/** RFC 8291 has a sender check this of a browser's public key. */
export function isOnCurve(p256dh: string): boolean {
  try {
    ECDH.convertKey(p256dh, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}
