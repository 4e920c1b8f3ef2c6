import { randomHex } from "@matchtable/client";
import { persisted } from "../kit/index.ts";

/** The key of a request whose outcome this browser has not seen. Sending it again gives the same place. */
interface PendingKey {
  readonly purpose: string;
  readonly key: string;
  /** For a request to the host: the name on the seat that is asked for, while the person waits. */
  readonly waitingFor?: string;
}

const KEPT = 20;

const deviceId = persisted("device", "");

/** Oldest first. */
const pendingKeys = persisted<readonly PendingKey[]>(
  "keys",
  [],
  (stored) => Array.isArray(stored) && stored.every((pending) => typeof pending?.key === "string"),
);

export function newKey(): string {
  return randomHex(16);
}

/** The same in all of this browser's requests, so that a table knows whom its host removed or muted. */
export function device(): string {
  if (!/^[\da-f]{32}$/.test(deviceId.peek())) deviceId.value = newKey();
  return deviceId.peek();
}

export function pendingKey(purpose: string): PendingKey | undefined {
  return pendingKeys.peek().find((pending) => pending.purpose === purpose);
}

/** The same key for one purpose, in any tab and across reloads, until it is dropped. */
export function keepKey(purpose: string, waitingFor?: string): string {
  const key = pendingKey(purpose)?.key ?? newKey();
  dropKey(purpose);
  pendingKeys.value = [...pendingKeys.peek(), { purpose, key, waitingFor }].slice(-KEPT);
  return key;
}

export function dropKey(purpose: string): void {
  pendingKeys.value = pendingKeys.peek().filter((pending) => pending.purpose !== purpose);
}
