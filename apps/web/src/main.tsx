import { i18n } from "@lingui/core";
import { loadCatalogue } from "./i18n/index.ts";
import "./kit/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { closeDialogsOnBack } from "./kit/back-button.ts";
import { ignoreStrayTaps } from "./kit/stray-taps.ts";
import { theme } from "./session/preferences.ts";

ignoreStrayTaps();
closeDialogsOnBack();

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

void loadCatalogue("shell").then(() => {
  document.documentElement.lang = i18n.locale;
  render(<App />, document.getElementById("app") ?? document.body);
});
