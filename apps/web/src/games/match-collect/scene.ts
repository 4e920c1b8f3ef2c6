import type { MatchCollect } from "@matchtable/rules/match-collect";
import type { TableProps } from "../game-ui.ts";

export type Scene = TableProps<MatchCollect>;

export interface SceneProps {
  readonly scene: Scene;
}

export function namesAt({ seats }: Pick<Scene, "seats">): string[] {
  return seats.map(({ name }) => name);
}
