import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Segmented, Switch } from "../../kit/index.ts";
import { seenTips, tipsOn } from "../../kit/tip.tsx";
import { shell } from "../../messages/shell.ts";
import { buzzOn, codeHidden, soundOn, THEMES, theme } from "../../session/preferences.ts";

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
      <Segmented
        label={shell.theme}
        value={theme.value}
        choices={THEMES.map((value) => ({ value, label: shell.themes[value] }))}
        onChange={setter(theme)}
      />
      <Switch label={shell.sound} checked={soundOn.value} onChange={setter(soundOn)} />
      {"vibrate" in navigator && (
        <Switch label={shell.buzz} checked={buzzOn.value} onChange={setter(buzzOn)} />
      )}
      <Switch label={shell.tips} hint={shell.tipsHint} checked={tipsOn.value} onChange={showTips} />
      <Switch
        label={shell.hideCode}
        hint={shell.hideCodeHint}
        checked={codeHidden.value}
        onChange={setter(codeHidden)}
      />
    </div>
  );
}
