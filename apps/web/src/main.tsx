import { followLanguage, loadCatalogue } from "./i18n/index.ts";
import "./kit/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { keepFormsAboveKeyboard } from "./kit/above-keyboard.ts";
import { closeDialogsOnBack } from "./kit/back-button.ts";
import { stayLiveWhenTranslated } from "./kit/browser-translation.ts";
import { ignoreStrayTaps } from "./kit/stray-taps.ts";
import { reloadOnce } from "./reload-once.ts";
import { chosenLanguage } from "./session/language-choice.ts";
import { theme } from "./session/preferences.ts";

async function start(root: HTMLElement): Promise<void> {
  ignoreStrayTaps();
  closeDialogsOnBack();
  keepFormsAboveKeyboard();
  addEventListener("vite:preloadError", reloadOnce);
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  followLanguage(chosenLanguage);
  await loadCatalogue("shell");
  render(<App />, root);
  stayLiveWhenTranslated(root);
}

// browser-check.js takes it away from a browser that is too old.
const root = document.getElementById("app");
if (root) void start(root);
