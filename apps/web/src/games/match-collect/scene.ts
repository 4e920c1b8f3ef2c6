import type { MatchCollect } from "@matchtable/rules/match-collect";
import type { TableProps } from "../game-ui.ts";
import { isolated } from "./phrases.ts";

export type Scene = TableProps<MatchCollect>;

export interface SceneProps {
  readonly scene: Scene;
}

/** Ready to be set in a sentence. */
export function namesAt({ seats }: Scene): string[] {
  return seats.map(({ name }) => isolated(name));
}
