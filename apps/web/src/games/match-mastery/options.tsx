import { t } from "@lingui/core/macro";
import { type MatchMastery, PAIRS } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { formatNumber } from "../../i18n/index.ts";
import { Select, Switch } from "../../kit/index.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

const COUNTS = Array.from({ length: PAIRS.max - PAIRS.min + 1 }, (_, index) => PAIRS.min + index);

export function Options({ options, change }: OptionsProps<MatchMastery>): VNode {
  return (
    <div class="stack">
      <Select<number>
        label={t`Pairs in a match`}
        hint={t`Taken from the pack at random. A smaller pack is played whole.`}
        value={options.pairs}
        choices={COUNTS.map((value) => ({ value, label: formatNumber(value) }))}
        onChange={change && ((pairs) => change({ pairs }))}
      />
      <Switch
        label={t`Study before the match`}
        hint={t`Everyone may read the pack in the lobby.`}
        checked={options.study}
        onChange={change && ((study) => change({ study }))}
      />
    </div>
  );
}
