import { msg, plural, t } from "@lingui/core/macro";
import {
  LENGTHS,
  type MatchCollect,
  matchCollect,
  reshufflesAt,
  targetFor,
} from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { Segmented, Switch } from "../../kit/index.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

// lingui-set context="match length"
const LENGTH_NAMES = { shorter: msg`Shorter`, standard: msg`Standard`, longer: msg`Longer` };
// lingui-reset

export function Options({ options, seats, party, change }: OptionsProps<MatchCollect>): VNode {
  const count = Math.max(seats.length, matchCollect.seats.min);
  const { youngest = -1 } = options;

  return (
    <div class="stack">
      <Segmented<(typeof LENGTHS)[number]>
        label={t`Match length`}
        hint={t`With ${plural({ seats: count }, { other: "# players" })}, the match goes to ${{ target: targetFor(options, count) }} points.`}
        value={options.length}
        choices={LENGTHS.map((value) => ({ value, label: t(LENGTH_NAMES[value]) }))}
        onChange={change && ((length) => change({ length }))}
      />
      <Switch
        label={t({ message: "Reshuffle", context: "option" })}
        hint={t`An empty deck is refilled from the discards, so a round lasts until someone goes out. Best with four players.`}
        checked={reshufflesAt(options, count)}
        onChange={change && ((reshuffle) => change({ reshuffle }))}
      />
      <Switch
        label={t`Quick rounds`}
        hint={t`You may take the top discard only to meld it straight away.`}
        checked={options.quickRounds}
        onChange={change && ((quickRounds) => change({ quickRounds }))}
      />
      <Switch
        label={t`Hints`}
        hint={t`Everyone gets a button that shows what the strongest bot would do, and why.`}
        checked={options.hints}
        onChange={change && ((hints) => change({ hints }))}
      />
      {!party && (
        <label class="field">
          {t`Who is youngest? They start`}
          <select
            class="input"
            disabled={!change}
            value={seats[youngest] ? youngest : ""}
            onChange={({ currentTarget: { value } }) =>
              change?.({ youngest: value === "" ? null : Number(value) })
            }
          >
            <option value="">{t`Pick someone at random`}</option>
            {seats.map(({ name }, seat) => (
              <option key={seat} value={seat} dir="auto">
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
