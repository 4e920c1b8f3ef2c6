import { type MatchMastery, PAIRS } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { Switch } from "../../kit/index.ts";
import { mastery } from "../../messages/match-mastery.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

const text = mastery.options;
const COUNTS = Array.from({ length: PAIRS.max - PAIRS.min + 1 }, (_, index) => PAIRS.min + index);

export function Options({ options, change }: OptionsProps<MatchMastery>): VNode {
  return (
    <div class="stack">
      <label class="field">
        {text.pairs}
        <select
          class="input"
          value={options.pairs}
          disabled={!change}
          onChange={(event) => change?.({ pairs: Number(event.currentTarget.value) })}
        >
          {COUNTS.map((count) => (
            <option key={count} value={count}>
              {count}
            </option>
          ))}
        </select>
        <span class="hint">{text.pairsHint}</span>
      </label>
      <Switch
        label={text.study}
        hint={text.studyHint}
        checked={options.study}
        onChange={change && ((study) => change({ study }))}
      />
    </div>
  );
}
