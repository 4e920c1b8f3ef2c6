import { batch, computed, signal } from "@preact/signals";
import { chooseLanguage, LANGUAGES, PSEUDO_LANGUAGE } from "../i18n/index.ts";
import { changeHistory, persisted } from "../kit/index.ts";

const inAddress = signal(new URLSearchParams(location.search).get("lang") ?? "");
/** Empty to follow the browser. */
const inMenu = persisted("language", "");

export const chosenLanguage = computed(() =>
  chooseLanguage([inAddress.value, inMenu.value, ...navigator.languages], [...LANGUAGES, PSEUDO_LANGUAGE]),
);

export function pickLanguage(tag: string): void {
  // A reload would otherwise go back to the address's language.
  if (inAddress.peek())
    changeHistory(() => {
      const address = new URL(location.href);
      address.searchParams.delete("lang");
      history.replaceState(history.state, "", address);
    });
  batch(() => {
    inMenu.value = tag === chooseLanguage(navigator.languages, LANGUAGES) ? "" : tag;
    inAddress.value = "";
  });
}
