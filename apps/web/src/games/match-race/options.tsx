import { t } from "@lingui/core/macro";
import { type MatchRace, PAIRS } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import { formatClock, formatNumber } from "../../i18n/index.ts";
import { Select, Switch } from "../../kit/index.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

const COUNTS = [PAIRS.min, 8, 10, 12, 16, PAIRS.usual, 30, 40, 50, PAIRS.max];
const LIMITS = [0, 60, 120, 180, 300, 600, 900];

/** A program may have set a value that the page does not offer. */
function including(value: number, offered: readonly number[]): number[] {
  return [...new Set([value, ...offered])].sort((one, other) => one - other);
}

export function Options({ options, change }: OptionsProps<MatchRace>): VNode {
  return (
    <div class="stack">
      <Select<number>
        label={t`Pairs in a race`}
        hint={t`Taken from the pack at random. A smaller pack is played whole.`}
        value={options.pairs}
        choices={including(options.pairs, COUNTS).map((value) => ({ value, label: formatNumber(value) }))}
        onChange={change && ((pairs) => change({ pairs }))}
      />
      <Select<number>
        label={t`Time limit`}
        hint={t`For the whole race, which has no turns and so no turn clock.`}
        value={options.seconds}
        choices={including(options.seconds, LIMITS).map((value) => ({
          value,
          label: value === 0 ? t`No limit` : formatClock(value),
        }))}
        onChange={change && ((seconds) => change({ seconds }))}
      />
      <Switch
        label={t`Study before the match`}
        hint={t`Everyone may read the pack in the lobby.`}
        checked={options.study === true}
        onChange={change && ((study) => change({ study }))}
      />
    </div>
  );
}
