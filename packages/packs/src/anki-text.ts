import { type Pair, textParts } from "@matchtable/rules";

/** Anki knows one form of reading, which covers the text back to a space. */
function withAnkiReadings(card: string): string {
  const [whole, ...rest] = textParts(card);
  return whole?.reading && rest.length === 0 ? `${whole.text}[${whole.reading}]` : card;
}

/** A text file that Anki imports with no settings to choose. The quotes keep a card that starts with # from being a comment. */
export function toAnkiText(pairs: readonly Pair[]): string {
  const field = (card: string): string => `"${withAnkiReadings(card).replaceAll('"', '""')}"`;
  const rows = pairs.map(({ name, meaning }) => `${field(name)}\t${field(meaning)}\n`);
  return `#separator:tab\n#html:false\n${rows.join("")}`;
}
