import { plural, t } from "@lingui/core/macro";
import { type MemoryTypes, RESOURCES, SIZES, type Size } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { Segmented } from "../../kit/index.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

export function Options({ options, change }: OptionsProps<MemoryTypes>): VNode {
  const { hints, peeks } = RESOURCES[options.size];
  return (
    <Segmented<Size>
      label={t({ message: "Board", context: "grid of cards" })}
      hint={t`Each player gets ${plural(hints, { 0: "no Hints", one: "# Hint", other: "# Hints" })} and ${plural(peeks, { 0: "no Peeks", one: "# Peek", other: "# Peeks" })}.`}
      value={options.size}
      choices={SIZES.map((size) => ({ value: size, label: plural({ count: size }, { other: "# cards" }) }))}
      onChange={change && ((size) => change({ size }))}
    />
  );
}
