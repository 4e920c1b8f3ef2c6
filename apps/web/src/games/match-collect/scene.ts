import type { MatchCollect } from "@matchtable/rules/match-collect";
import { isolated } from "../../kit/index.ts";
import type { TableProps } from "../game-ui.ts";

export type Scene = TableProps<MatchCollect>;

export interface SceneProps {
  readonly scene: Scene;
}

/** Ready to be set in a sentence. */
export function namesAt({ seats }: Scene): string[] {
  return seats.map(({ name }) => isolated(name));
}
