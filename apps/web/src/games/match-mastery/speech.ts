import type { Seat } from "@matchtable/rules";
import type { Event } from "@matchtable/rules/match-mastery";
import { persisted } from "../../kit/persisted.ts";
import { describe } from "./history-lines.ts";

export const canSpeak = "speechSynthesis" in globalThis;
export const speechOn = persisted("match-mastery.speech", false);

/** A pack does not say its language, and an English voice skips these scripts. Kana comes before Han. */
const LANGUAGES: readonly (readonly [RegExp, string])[] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, "ja"],
  [/\p{sc=Hangul}/u, "ko"],
  [/\p{sc=Han}/u, "zh"],
  [/\p{sc=Arabic}/u, "ar"],
  [/\p{sc=Hebrew}/u, "he"],
  [/\p{sc=Cyrillic}/u, "ru"],
  [/\p{sc=Greek}/u, "el"],
  [/\p{sc=Devanagari}/u, "hi"],
  [/\p{sc=Thai}/u, "th"],
];

export function speak(events: readonly Event[], names: readonly string[], you: Seat | undefined): void {
  const sentences = events.flatMap((event) => spoken(event, names, you) ?? []);
  if (sentences.length === 0) return;
  // A voice that has fallen behind skips to the latest play.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  for (const sentence of sentences) {
    const parts = sentence.split(/[\u2068\u2069]/);
    for (const text of languageOf(sentence) ? parts : [parts.join("")]) {
      if (!/[\p{L}\p{N}]/u.test(text)) continue;
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.lang = languageOf(text) ?? document.documentElement.lang;
      speechSynthesis.speak(utterance);
    }
  }
}

/** The other players may be in the room, so the cards that this one draws are never spoken. */
function spoken(event: Event, names: readonly string[], you: Seat | undefined): string | undefined {
  if (event.type === "ended") return undefined;
  return describe(event.type === "reshuffled" ? { ...event, drawn: undefined } : event, names, you);
}

function languageOf(text: string): string | undefined {
  return LANGUAGES.find(([script]) => script.test(text))?.[1];
}
