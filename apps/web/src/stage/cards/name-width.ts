/** Roughly, in Latin letters. A Chinese or Japanese character is as wide as two, and a combining mark takes no room. */
export function widthOf(name: string): number {
  return name.replace(/\p{Mn}/gu, "").replace(/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/gu, "xx").length;
}

/** By how much to shrink a name where there is room for `letters`. A card's type is sized for its longest English name. */
export function fit(name: string, letters: number): number {
  return Math.min(1, letters / widthOf(name));
}
