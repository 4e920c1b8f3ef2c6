import type { MatchCollect } from "@matchtable/rules/match-collect";
import type { TableProps } from "../../stage/game-ui.ts";

export type MatchProps = TableProps<MatchCollect>;

export interface WithMatch {
  readonly match: MatchProps;
}
