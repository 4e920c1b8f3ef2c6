import { appearance } from "./appearance.ts";
import type { Pair } from "./pack.ts";

function firstSpelling(): (text: string) => string {
  const firsts = new Map<string, string>();
  return (text) => {
    const look = appearance(text);
    if (!firsts.has(look)) firsts.set(look, text);
    return firsts.get(look) as string;
  };
}

/** Cards that look the same all get the first one's text, so that they are the same card from here on. */
export function speltAlike(pairs: readonly Pair[]): Pair[] {
  const [nameOf, meaningOf] = [firstSpelling(), firstSpelling()];
  return pairs.map(({ name, meaning }) => ({ name: nameOf(name), meaning: meaningOf(meaning) }));
}
