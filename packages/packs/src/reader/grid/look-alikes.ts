import { appearance } from "@matchtable/rules";
import type { Entry } from "../parsed-pack.ts";

const SCRIPTS = [
  "Latin",
  "Greek",
  "Cyrillic",
  "Armenian",
  "Hebrew",
  "Arabic",
  "Cherokee",
  "Han",
  "Hiragana",
  "Katakana",
].map((script) => new RegExp(`\\p{sc=${script}}`, "u"));

/** Adds a doubt to each pair with a side that looks like another pair's, but is in letters of another script. */
export async function markLookAlikes(entries: readonly Entry[]): Promise<readonly Entry[]> {
  const pairs = entries.filter(({ omission }) => !omission);
  if (!pairs.some(({ name, meaning }) => /[^\P{L}\p{sc=Latin}]/u.test(name + meaning))) return entries;
  const { default: unhomoglyph } = await import("unhomoglyph");
  // The library tries thousands of patterns at each letter, so it is asked once for each.
  const shapes = new Map<string, string>();
  const shapeOf = (letter: string): string => {
    if (!shapes.has(letter)) shapes.set(letter, unhomoglyph(letter));
    return shapes.get(letter) as string;
  };

  const alike = new Set<Entry>();
  for (const side of ["name", "meaning"] as const) {
    const groups = new Map<string, Entry[]>();
    for (const pair of pairs) {
      const look = Array.from(appearance(pair[side]).normalize("NFD"), shapeOf).join("");
      if (!groups.get(look)?.push(pair)) groups.set(look, [pair]);
    }
    for (const group of groups.values())
      if (group.length > 1 && new Set(group.map((pair) => scriptsOf(pair[side]))).size > 1)
        for (const pair of group) alike.add(pair);
  }
  return entries.map((entry) => (alike.has(entry) ? { ...entry, doubt: "look-alike" } : entry));
}

function scriptsOf(text: string): string {
  const scripts = Array.from(appearance(text), (letter) =>
    SCRIPTS.findIndex((script) => script.test(letter)),
  );
  return scripts
    .filter((script) => script >= 0)
    .filter((script, at, all) => script !== all[at - 1])
    .join();
}
