import { msg, t } from "@lingui/core/macro";
import type { Ending, Mode } from "@matchtable/rules/memory";
import { formatPoints } from "../../i18n/index.ts";

// lingui-set context="Memory mode"
const MODE_NAMES = { colour: msg`Colour`, symbol: msg`Symbol`, location: msg`Location` };
// lingui-reset

export function modeName(mode: Mode): string {
  return t(MODE_NAMES[mode]);
}

export function describeEnding(ending: Ending): string {
  if (ending === "stopped") return t`The match was ended early.`;
  return ending === "all-matched" ? t`Every card is matched!` : t`That was the last match on the board.`;
}

export function formatScore(points: number): string {
  return formatPoints(points, { useGrouping: true });
}
