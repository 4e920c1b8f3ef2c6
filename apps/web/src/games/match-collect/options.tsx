import {
  LENGTHS,
  type MatchCollect,
  matchCollect,
  reshufflesAt,
  targetFor,
} from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { Segmented, Switch } from "../../kit/index.ts";
import { variations as text } from "../../messages/match-collect.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

export function Options({ options, seats, change }: OptionsProps<MatchCollect>): VNode {
  const count = Math.max(seats.length, matchCollect.seats.min);
  const { youngest = -1 } = options;
  const switches = {
    reshuffle: reshufflesAt(options, count),
    quickRounds: options.quickRounds,
    hints: options.hints,
  };
  return (
    <div class="stack">
      <Segmented<(typeof LENGTHS)[number]>
        label={text.length}
        hint={text.lengthHint(targetFor(options, count), count)}
        value={options.length}
        choices={LENGTHS.map((value) => ({ value, label: text.lengths[value] }))}
        onChange={change && ((length) => change({ length }))}
      />
      {(["reshuffle", "quickRounds", "hints"] as const).map((name) => (
        <Switch
          key={name}
          label={text[name]}
          hint={text[`${name}Hint`]}
          checked={switches[name]}
          onChange={change && ((on) => change({ [name]: on }))}
        />
      ))}
      <label class="field">
        {text.youngest}
        <select
          class="input"
          disabled={!change}
          value={seats[youngest] ? youngest : ""}
          onChange={({ currentTarget: { value } }) =>
            change?.({ youngest: value === "" ? null : Number(value) })
          }
        >
          <option value="">{text.anyone}</option>
          {seats.map(({ name }, seat) => (
            <option key={seat} value={seat} dir="auto">
              {name}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
