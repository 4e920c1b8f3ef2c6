import { type Pack, packSchema } from "@matchtable/rules";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";

/** The characters of a pack in a link, and its bytes once unpacked. Larger packs travel as files. */
export const LINK_LIMITS = { characters: 30_000, bytes: 1024 * 1024 } as const;

/** A whole pack as text for a link: base64url of gzipped JSON. Undefined if that is past the limits. */
export function toLinkText({ title, pairs }: Pack): string | undefined {
  const json = strToU8(JSON.stringify([title, ...pairs.map(({ name, meaning }) => [name, meaning])]));
  if (json.length > LINK_LIMITS.bytes) return undefined;
  const base64 = btoa(strFromU8(gzipSync(json, { level: 9, mtime: 0 }), true));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text.length <= LINK_LIMITS.characters ? text : undefined;
}

/** Undefined for text that was cut short or is no pack. Whatever a chat app put after it is ignored. */
export function fromLinkText(linkText: string): Pack | undefined {
  const text = /^[\w-]*/.exec(linkText)?.[0] ?? "";
  if (text.length > LINK_LIMITS.characters) return undefined;
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = strFromU8(gunzipSync(packed, { out: new Uint8Array(LINK_LIMITS.bytes) }));
    const [title, ...rows]: readonly (readonly unknown[])[] = JSON.parse(json);
    return packSchema.parse({ title, pairs: rows.map(([name, meaning]) => ({ name, meaning })) });
  } catch {
    return undefined;
  }
}
