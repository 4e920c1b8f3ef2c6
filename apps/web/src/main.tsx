import "./kit/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { theme } from "./session/preferences.ts";

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

render(<App />, document.getElementById("app") ?? document.body);
