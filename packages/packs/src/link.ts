import { type Pack, packSchema } from "@matchtable/rules";
import { packForLink, unpackFromLink } from "./link-text.ts";

export * from "./link-text.ts";

/** A whole pack as text for a link. Undefined if that is past the limits. */
export function toLinkText({ title, pairs }: Pack): string | undefined {
  return packForLink([title, ...pairs.map(({ name, meaning }) => [name, meaning])]);
}

/** Undefined for text that was cut short or is no pack. */
export function fromLinkText(linkText: string): Pack | undefined {
  try {
    const [title, ...rows] = unpackFromLink(linkText) as readonly (readonly unknown[])[];
    return packSchema.parse({ title, pairs: rows.map(([name, meaning]) => ({ name, meaning })) });
  } catch {
    return undefined;
  }
}
