import { type MemoryTypes, RESOURCES, SIZES, type Size } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { Segmented } from "../../kit/index.ts";
import { memory } from "../../messages/memory.ts";
import type { OptionsProps } from "../../stage/game-ui.ts";

const text = memory.options;

export function Options({ options, change }: OptionsProps<MemoryTypes>): VNode {
  const { hints, peeks } = RESOURCES[options.size];
  return (
    <Segmented<Size>
      label={text.size}
      hint={text.resources(hints, peeks)}
      value={options.size}
      choices={SIZES.map((size) => ({ value: size, label: text.cards(size) }))}
      onChange={change && ((size) => change({ size }))}
    />
  );
}
