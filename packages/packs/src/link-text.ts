import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";

/** The characters of data in a link, and its bytes once unpacked. Anything larger travels as a file. */
export const LINK_LIMITS = { characters: 30_000, bytes: 1024 * 1024 } as const;

/** Base64url of gzipped JSON. Undefined if that is past the limits. */
export function packForLink(data: unknown): string | undefined {
  const json = strToU8(JSON.stringify(data));
  if (json.length > LINK_LIMITS.bytes) return undefined;
  const base64 = btoa(strFromU8(gzipSync(json, { level: 9, mtime: 0 }), true));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text.length <= LINK_LIMITS.characters ? text : undefined;
}

/** Undefined for text that was cut short. Whatever a chat app put after it is ignored. */
export function unpackFromLink(linkText: string): unknown {
  const text = /^[\w-]*/.exec(linkText)?.[0] ?? "";
  if (text.length > LINK_LIMITS.characters) return undefined;
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    return JSON.parse(strFromU8(gunzipSync(packed, { out: new Uint8Array(LINK_LIMITS.bytes) })));
  } catch {
    return undefined;
  }
}
