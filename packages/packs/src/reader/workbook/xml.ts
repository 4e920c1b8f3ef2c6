/** Matches the opening tags with these names, under any namespace prefix, even ones that are never closed. */
export function openingTags(names: string): RegExp {
  return new RegExp(`<((?:[^ \\t-\\r<>/]*:)?(${names}))(?=[ \\t-\\r/>])[^<>]*>?`, "g");
}

export function tagsNamed(xml: string, name: string): string[] {
  return xml.match(openingTags(name)) ?? [];
}

const ATTRIBUTE = /\s([\w:]+)=(?:"([^"]*)"|'([^']*)')/g;

export function attribute(tag: string, name: string): string | undefined {
  for (const [, key, double, single] of tag.matchAll(ATTRIBUTE)) if (key === name) return double ?? single;
  return undefined;
}
