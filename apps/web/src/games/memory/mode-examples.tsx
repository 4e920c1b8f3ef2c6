import { msg, t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import { MATCH_POINTS, MODES, type Mode } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { formatGain } from "../../i18n/index.ts";
import { CardRow } from "../../stage/cards/index.ts";
import { modeName } from "./phrases.ts";
import "./mode-examples.css";

const SHARED = {
  colour: msg`the same border`,
  symbol: msg`the same corner icon`,
  location: msg`the same place`,
};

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
              {modeName(mode)} {formatGain(MATCH_POINTS[mode])}
            </strong>
            {t(SHARED[mode])}
          </span>
        </li>
      ))}
    </ul>
  );
}
