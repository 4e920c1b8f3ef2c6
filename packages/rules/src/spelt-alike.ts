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

const known = new WeakMap<readonly Pair[], readonly Pair[]>();

/** Works out `speltAlike` ahead of a deal, a pair at a time, since a large pack takes too long for a server in one go. */
export function* prepareSpellings(pairs: readonly Pair[]): Generator<void> {
  if (known.has(pairs)) return;
  const [nameOf, meaningOf] = [firstSpelling(), firstSpelling()];
  const alike: Pair[] = [];
  for (const { name, meaning } of pairs) {
    alike.push({ name: nameOf(name), meaning: meaningOf(meaning) });
    yield;
  }
  known.set(pairs, alike);
}

/** Cards that look the same all get the first one's text, so that they are the same card from here on. */
export function speltAlike(pairs: readonly Pair[]): readonly Pair[] {
  Array.from(prepareSpellings(pairs));
  return known.get(pairs) as readonly Pair[];
}
