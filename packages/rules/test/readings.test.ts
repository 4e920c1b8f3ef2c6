import { expect, test } from "vitest";
import { textParts, withoutReadings, withReading } from "../src/index.ts";

const shown = (card) =>
  textParts(card)
    .map(({ text, reading }) => (reading ? `<${text}|${reading}>` : text))
    .join("");

test.each([
  ["日本[にほん]", "<日本|にほん>"],
  ["私[わたし]は 学生[がくせい]です", "<私|わたし>は<学生|がくせい>です"],
  ["the word 你好[nǐ hǎo]", "the word <你好|nǐ hǎo>"],
  ["3[さん] 月[がつ]", "<3|さん><月|がつ>"],
])("%s has its readings above it", (card, expected) => {
  expect(shown(card)).toBe(expected);
});

test.each(["list[i]", "went [past]", "首都は[…]", "本[名詞]", "[にほん]", "漢[0]", "a⁅b"])(
  "the brackets of %s are its text",
  (card) => {
    expect(textParts(card)).toEqual([{ text: card }]);
  },
);

test.each([
  ["山", "やま"],
  ["食べる", "たべる"],
  ["доброе утро", "dobroye utro"],
  ["though", "[ðoʊ]"],
])("%s can be given the reading %s", (text, reading) => {
  expect(textParts(withReading(text, reading))).toEqual([{ text, reading }]);
  expect(withoutReadings(withReading(text, reading))).toBe(text);
});
