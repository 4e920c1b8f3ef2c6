import { computed, signal } from "@preact/signals";

/** English with every letter accented and every sentence longer, to show up text that is outside the catalogues or too tightly boxed. */
export const PSEUDO_LANGUAGE = "en-XA";

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm"];
export const RIGHT_TO_LEFT_LETTER = new RegExp(
  `[${RIGHT_TO_LEFT_SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}]`,
  "u",
);

/** The folders of `locales`. */
export const LANGUAGES = Object.keys(import.meta.glob("./*/shell.po", { base: "../../locales" })).map(
  (path) => path.split("/")[1] as string,
);

/** The first wanted language that is on offer, in any of its regions, or else English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const base = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const fits = wanted.flatMap((tag) => [
    ...offered.filter((offer) => offer.toLowerCase() === tag.toLowerCase()),
    ...offered.filter((offer) => base(offer) === base(tag)),
  ]);
  return fits[0] ?? "en";
}

export const wantedLanguage = signal("en");

/** The language on the page. It follows `wantedLanguage` once that has loaded. */
export const language = signal("en");

export const direction = computed(() =>
  RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language.value).maximize().script ?? "") ? "rtl" : "ltr",
);

/** For `Intl`. Digits are the same in every language, as they are in a code, a name or a message's bare number. */
export function intlLocaleOf(tag = language.value): string {
  return `${tag}-u-nu-latn`;
}
