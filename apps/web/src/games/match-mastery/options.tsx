import { t } from "@lingui/core/macro";
import { type MatchMastery, PAIRS } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { formatNumber } from "../../i18n/index.ts";
import { Switch } from "../../kit/index.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

const COUNTS = Array.from({ length: PAIRS.max - PAIRS.min + 1 }, (_, index) => PAIRS.min + index);

export function Options({ options, change }: OptionsProps<MatchMastery>): VNode {
  return (
    <div class="stack">
      <label class="field">
        {t`Pairs in a match`}
        <select
          class="input"
          value={options.pairs}
          disabled={!change}
          onChange={(event) => change?.({ pairs: Number(event.currentTarget.value) })}
        >
          {COUNTS.map((count) => (
            <option key={count} value={count}>
              {formatNumber(count)}
            </option>
          ))}
        </select>
        <span class="hint">{t`Taken from the pack at random. A smaller pack is played whole.`}</span>
      </label>
      <Switch
        label={t`Study before the match`}
        hint={t`Everyone may read the pack in the lobby.`}
        checked={options.study}
        onChange={change && ((study) => change({ study }))}
      />
    </div>
  );
}
