import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ChoiceProps, Select } from "../../../kit/index.ts";

/** A choice among the usual separators, or any text that the host types. */
export function MarkField({ label, value, choices, onChange }: ChoiceProps<string>): VNode {
  const [typed, setTyped] = useState<string>();
  const custom = typed ?? (choices.some((choice) => choice.value === value) ? undefined : value);
  return (
    <>
      <Select
        label={label}
        value={custom === undefined ? value : ""}
        choices={[...choices, { value: "", label: t`Something else` }]}
        onChange={(mark) => {
          setTyped(mark ? undefined : "");
          if (mark) onChange?.(mark);
        }}
      />
      {custom !== undefined && (
        <label class="field">
          {t`${label}, as typed`}
          <input
            class="input"
            value={custom}
            maxLength={20}
            autocapitalize="off"
            onInput={({ currentTarget: { value: mark } }) => {
              setTyped(mark);
              if (mark) onChange?.(mark);
            }}
          />
        </label>
      )}
    </>
  );
}
