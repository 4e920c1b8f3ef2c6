import { t } from "@lingui/core/macro";
import { randomNickname } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import shuffle from "~icons/lucide/shuffle";
import { announce, Button, Segmented } from "../../kit/index.ts";
import "./nickname-picker.css";

const OFFERED = 4;

/** Different from each other, and from `avoided`. */
function offer(avoided: readonly string[]): readonly string[] {
  const names = new Set<string>();
  while (names.size < OFFERED) {
    const name = randomNickname();
    if (!avoided.includes(name)) names.add(name);
  }
  return [...names];
}

/** Stands in a form in place of a name box, and submits the chosen nickname as `name`. */
export function NicknamePicker({ label = t`Choose a nickname` }: { readonly label?: string }): VNode {
  const [names, setNames] = useState(() => offer([]));
  const [place, setPlace] = useState(0);

  function offerOthers(): void {
    const others = offer(names);
    setNames(others);
    announce(t`${{ name: others[place] ?? "" }} is chosen.`);
  }

  return (
    <div class="nicknames">
      <span class="control-label" aria-hidden="true">
        {label}
      </span>
      {/* Translated by the browser, a nickname would not be the one that everyone else sees. */}
      <div translate={false}>
        <Segmented
          hideLabel
          label={label}
          value={place}
          choices={names.map((name, value) => ({ value, label: name }))}
          onChange={setPlace}
        />
      </div>
      <input type="hidden" name="name" value={names[place]} />
      <Button kind="quiet" icon={shuffle} onClick={offerOthers}>
        {t`Other nicknames`}
      </Button>
    </div>
  );
}
