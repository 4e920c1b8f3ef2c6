import type { MatchCollect } from "@matchtable/rules/match-collect";
import { isolated } from "../../i18n/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";

export type MatchProps = TableProps<MatchCollect>;

export interface WithMatch {
  readonly match: MatchProps;
}

/** Ready to be set in a sentence. */
export function namesAt({ seats }: MatchProps): string[] {
  return seats.map(({ name }) => isolated(name));
}
