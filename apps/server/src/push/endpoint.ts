import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { hostsIn, type Settings } from "../settings.ts";

/** Listed, one of these may be a relay or a mock on this machine, so it may use plain HTTP and any port. */
const LOOPBACK = new Set(["localhost", "127.0.0.1", "[::1]"]);

export function pushIsOff({ PUSH_HOSTS }: Settings): Refusal | undefined {
  return hostsIn(PUSH_HOSTS).length === 0 ? refusal("bad-endpoint.off") : undefined;
}

/** The address to post to, if PUSH_HOSTS allows it. A stranger supplies it, so nothing but this form of it is used. */
export function allowedEndpoint(endpoint: string, settings: Settings): string | Refusal {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password) return refusal("bad-endpoint");
  const local = LOOPBACK.has(url.hostname);
  const listed = hostsIn(settings.PUSH_HOSTS).some((host) =>
    host.startsWith("*.")
      ? url.host.endsWith(host.slice(1))
      : host === url.host || (local && host === url.hostname),
  );
  if (listed && (url.protocol === "https:" || (local && url.protocol === "http:"))) return url.href;
  return pushIsOff(settings) ?? refusal("bad-endpoint");
}
