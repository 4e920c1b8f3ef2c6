import { type MatchMastery, matchMastery } from "@matchtable/rules/match-mastery";
import type { GameUi } from "../game-ui.ts";
import { Afterword } from "./afterword.tsx";
import { describe, sound } from "./describe.ts";
import { Options } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { Table } from "./table.tsx";

export const ui: GameUi<MatchMastery> = {
  game: matchMastery,
  Table,
  Options,
  Rules,
  Afterword,
  describe,
  sound,
  hidesPast: (board) => board.quiz !== undefined,
};
