/** Names that part within this many letters differ in the narrowest label. */
const ALWAYS_SHOWN = 3;
/** An ending reads better from the start of a word, if that is no further back than this. */
const LEAD_IN = 2;

function lettersOf(name: string): string[] {
  return name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

/** The end of `name` that must stay in sight for it to differ from `others` when it is cut short, if any must. */
export function tellingEnd(name: string, others: readonly string[]): string {
  const letters = lettersOf(name);
  const shared = others
    .filter((other) => other !== name)
    .map(lettersOf)
    .map((other) => [...letters, ""].findIndex((letter, index) => letter !== other[index]));
  const parting = Math.min(Math.max(0, ...shared), letters.length - 1);
  if (parting < ALWAYS_SHOWN) return "";
  const word = letters.lastIndexOf(" ", parting - 1) + 1;
  return letters.slice(word > 0 && parting - word <= LEAD_IN ? word : parting).join("");
}
