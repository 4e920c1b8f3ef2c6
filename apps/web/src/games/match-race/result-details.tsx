import type { MatchRace } from "@matchtable/rules/match-race";
import type { VNode } from "preact";
import type { ResultDetailsProps } from "../../stage/game-ui.ts";
import { Lanes } from "./lanes.tsx";

export function ResultDetails({ view, seats }: ResultDetailsProps<MatchRace>): VNode {
  return <Lanes board={view.board} seats={seats} you={view.seat} />;
}
