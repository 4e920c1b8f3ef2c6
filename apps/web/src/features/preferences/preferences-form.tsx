import { msg, t } from "@lingui/core/macro";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Segmented, Switch } from "../../kit/index.ts";
import { seenTips, tipsOn } from "../../kit/tip.tsx";
import { buzzOn, codeHidden, letterShortcuts, soundOn, THEMES, theme } from "../../session/preferences.ts";
import { LanguageField } from "./language-field.tsx";

// lingui-set context="theme"
const THEME_NAMES = { system: msg`Automatic`, light: msg`Light`, dark: msg`Dark` };
// lingui-reset

function setter<Value>(preference: Signal<Value>): (value: Value) => void {
  return (value) => {
    preference.value = value;
  };
}

function showTips(on: boolean): void {
  tipsOn.value = on;
  if (on) seenTips.value = [];
}

export function PreferencesForm(): VNode {
  return (
    <div class="stack">
      <LanguageField />
      <Segmented
        label={t`Theme`}
        value={theme.value}
        choices={THEMES.map((value) => ({ value, label: t(THEME_NAMES[value]) }))}
        onChange={setter(theme)}
      />
      <Switch label={t`Sounds`} checked={soundOn.value} onChange={setter(soundOn)} />
      {"vibrate" in navigator && (
        <Switch label={t`Buzz on my turn`} checked={buzzOn.value} onChange={setter(buzzOn)} />
      )}
      <Switch
        label={t`First-time tips`}
        hint={t`Switch off and on to see them all again.`}
        checked={tipsOn.value}
        onChange={showTips}
      />
      <Switch
        label={t`Single-letter shortcuts`}
        checked={letterShortcuts.value}
        onChange={setter(letterShortcuts)}
      />
      <Switch
        label={t`Hide the table code`}
        hint={t`For streaming. It leaves the address bar too.`}
        checked={codeHidden.value}
        onChange={setter(codeHidden)}
      />
    </div>
  );
}
