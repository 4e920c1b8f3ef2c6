import { type MatchCollect, matchCollect } from "@matchtable/rules/match-collect";
import type { GameUi } from "../game-ui.ts";
import { Afterword } from "./after/afterword.tsx";
import { describe, sound } from "./describe.ts";
import { Options } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { Table } from "./table.tsx";

export const ui: GameUi<MatchCollect> = {
  game: matchCollect,
  Table,
  Options,
  Rules,
  Afterword,
  describe,
  sound,
};
