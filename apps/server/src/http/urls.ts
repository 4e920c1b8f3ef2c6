import { networkInterfaces } from "node:os";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import type { Settings } from "../settings.ts";

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

function rangeOf(host: string): string {
  const bare = host.replace(/^\[|\]$/g, "");
  if (bare === "localhost") return "loopback";
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() : "name";
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

export function listensEverywhere({ HOST }: Settings): boolean {
  return HOST === undefined || rangeOf(HOST) === "unspecified";
}

/** The address at which other devices on the home network reach this server, if they can. */
export function homeNetworkUrl(settings: Settings, port: number): string | undefined {
  if (!listensEverywhere(settings)) return undefined;
  const [best] = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, address }) => family === "IPv4" && !["loopback", "linkLocal"].includes(rangeOf(address)),
    );
  return best && urlOf(best.address, port);
}

/**
 * Where invitations should point when the page's own address will not do. A page opened as localhost gets the
 * home-network address, but only on a direct connection: in a container or behind a proxy it would be wrong.
 */
export function invitationUrl(request: Request, settings: Settings): string | undefined {
  if (settings.PUBLIC_URL) return settings.PUBLIC_URL;
  const { remoteAddress = "", localPort = 0 } = request.socket;
  const direct = rangeOf(remoteAddress) === "loopback" && request.headers.host?.endsWith(`:${localPort}`);
  return direct && rangeOf(request.hostname) === "loopback" ? homeNetworkUrl(settings, localPort) : undefined;
}
