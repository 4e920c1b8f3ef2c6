/** A piece of a card's text, with what is shown above it, if anything. */
export interface TextPart {
  readonly text: string;
  readonly reading?: string;
}

/** As Anki writes it: the reading covers the text back to a space, and that space only marks the start. */
const WORD_READING = /( ?)([^\s[\]]{1,40})\[([^[\]\n]{1,80})\]/g;
/** For any script. Square brackets would not do, because `list[i]` is a card too. */
const WHOLE_READING = /^([^⁅]+)⁅([^⁅⁆]+)⁆$/;
const HAN = /\p{sc=Han}/u;
const KANA = /^[\p{scx=Hiragana}\p{scx=Katakana}]+$/u;

function isReading(word: string, reading: string): boolean {
  return KANA.test(reading) || (HAN.test(word) && /\p{L}/u.test(reading) && !HAN.test(reading));
}

/** Finds the readings in a card's text, as in `日本[にほん]`. */
export function textParts(card: string): TextPart[] {
  const [, text, reading] = WHOLE_READING.exec(card) ?? [];
  if (text && reading) return [{ text, reading }];
  const parts: TextPart[] = [];
  let done = 0;
  for (const { 0: all, 1: space, 2: word = "", 3: above = "", index } of card.matchAll(WORD_READING)) {
    if (!isReading(word, above)) continue;
    const before = card.slice(done, index);
    parts.push({ text: /[!-~]$/.test(before) ? before + space : before }, { text: word, reading: above });
    done = index + all.length;
  }
  return [...parts, { text: card.slice(done) }].filter((part) => part.text !== "");
}

export function withoutReadings(card: string): string {
  return textParts(card)
    .map(({ text }) => text)
    .join("");
}

/** The card's text with a reading over the whole of it. */
export function withReading(text: string, reading: string): string {
  const usual = `${text}[${reading}]`;
  const [part] = textParts(usual);
  return part?.text === text && part.reading === reading ? usual : `${text}⁅${reading}⁆`;
}
