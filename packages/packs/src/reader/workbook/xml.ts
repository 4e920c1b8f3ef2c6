const LONGEST_TAG = 20_000;
const CLOSED = /^<(?:[^!?].*|\?.*\?|!--.*--|!\[CDATA\[.*\]\])>$/s;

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

/** The library's parser takes quadratic time over tags and comments that never close. */
export function checkWellFormed(xml: string): void {
  for (const [tag] of xml.matchAll(/<[^<>]*>?/g))
    if (tag.length > LONGEST_TAG || !CLOSED.test(tag)) throw new Error("A tag is not closed.");
}
