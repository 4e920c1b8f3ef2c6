import type { Subscription } from "@matchtable/protocol";
import { isRefusal } from "@matchtable/rules";
import { generateRequestDetails } from "web-push";
import { backgroundTurn } from "../background.ts";
import type { DueWork } from "../due-work.ts";
import type { Services } from "../services.ts";
import type { Settings } from "../settings.ts";
import type { Delivery } from "../store/subscriptions.ts";
import { allowedEndpoint } from "./endpoint.ts";
import { serverKeys } from "./keys.ts";

/** What is stored of a subscription's waiting notification. */
export interface Outgoing {
  readonly payload: string;
  /** How long the push service keeps it for a browser that is offline. */
  readonly ttlSeconds: number;
}

const ANSWER_MS = 10_000;
/** A try that is never settled, as when its process dies, is made again after this. */
const CLAIM_MS = 60_000;
/** The waits between tries, in seconds. */
const BACKOFF = [2, 10, 60, 300, 1800, 7200, 21_600];
const LONGEST_WAIT_MS = 86_400_000;

function contactOf({ PUSH_CONTACT, PUBLIC_URL }: Settings): string {
  return PUSH_CONTACT ?? (PUBLIC_URL?.startsWith("https:") ? PUBLIC_URL : "mailto:nobody@example.org");
}

/** Undefined after the last try. */
function retryAt(tries: number, retryAfter: string | null | undefined): number | undefined {
  const seconds = BACKOFF[tries - 1];
  if (seconds === undefined) return undefined;
  const now = Date.now();
  const asked = Number(retryAfter) * 1000 || Date.parse(retryAfter ?? "") - now || 0;
  return Math.ceil(now + Math.min(Math.max(seconds * 1000, asked), LONGEST_WAIT_MS));
}

/** Makes one try at a notification, and records what is to follow. */
async function deliver(delivery: Delivery, services: Services, stopping: AbortSignal): Promise<void> {
  const { store, settings, log } = services;
  const { keys, ...stored }: Subscription = JSON.parse(delivery.data);
  // PUSH_HOSTS may have changed since it was stored.
  const endpoint = allowedEndpoint(stored.endpoint, settings);
  if (isRefusal(endpoint)) return store.subscriptions.settle(delivery);
  const { payload, ttlSeconds }: Outgoing = JSON.parse(delivery.message);
  const vapidDetails = { subject: contactOf(settings), ...(await serverKeys(store)) };
  await backgroundTurn();
  // With a topic, a later notification replaces one that the push service still holds.
  const options = { vapidDetails, TTL: ttlSeconds, urgency: "high", topic: delivery.id } as const;
  const { method, headers, body } = generateRequestDetails({ endpoint, keys }, payload, options);
  // The library's own sender has no limit on the whole exchange, or on the answer's size.
  const response = await fetch(endpoint, {
    method,
    headers,
    body: new Uint8Array(body),
    redirect: "manual",
    signal: AbortSignal.any([stopping, AbortSignal.timeout(ANSWER_MS)]),
  }).catch(() => undefined);
  await response?.body?.cancel().catch(() => {});
  const status = response?.status;
  if (status === 404 || status === 410) return store.subscriptions.drop(delivery);
  if (!response?.ok)
    log.warn(
      { table: delivery.code, host: new URL(endpoint).host, status },
      "a push service took no notification",
    );
  const passing = status === undefined || status === 429 || status >= 500;
  await store.subscriptions.settle(
    delivery,
    passing ? retryAt(delivery.tries, response?.headers.get("retry-after")) : undefined,
  );
}

/** Sends the notifications that are waiting in the store. */
export function delivering(services: Services): DueWork<Delivery> {
  return {
    name: "send notifications",
    atOnce: 200,
    claim: (limit) => services.store.subscriptions.claimDue(Date.now(), Date.now() + CLAIM_MS, limit),
    run: (delivery, signal) => deliver(delivery, services, signal),
  };
}
