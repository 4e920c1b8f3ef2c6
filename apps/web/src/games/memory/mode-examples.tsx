import type { CardId } from "@matchtable/rules/deck";
import { MATCH_POINTS, MODES, type Mode } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { memory } from "../../messages/memory.ts";
import { memoryRules } from "../../messages/memory-rules.ts";
import { CardRow } from "../../stage/cards/index.ts";
import "./mode-examples.css";

/** Each pair matches in its own mode and in no other. */
const EXAMPLES: Readonly<Record<Mode, readonly CardId[]>> = {
  colour: ["oldbridge-red", "winterwoods-red"],
  symbol: ["newhaven-blue", "highcrag-yellow"],
  location: ["emberpeak-green", "emberpeak-blue"],
};

export function ModeExamples(): VNode {
  return (
    <ul class="mem-examples">
      {MODES.map((mode) => (
        <li key={mode}>
          <CardRow cards={EXAMPLES[mode]} shape="compact" />
          <span>
            <strong>
              {memory.modes[mode]} {memory.gain(MATCH_POINTS[mode])}
            </strong>
            {memoryRules.modes.shares[mode]}
          </span>
        </li>
      ))}
    </ul>
  );
}
