import { type MatchMastery, matchMastery } from "@matchtable/rules/match-mastery";
import type { GameUi } from "../../stage/game-ui.ts";
import { describe } from "./history-lines.ts";
import { Options } from "./options.tsx";
import { ResultDetails } from "./result-details.tsx";
import { Review } from "./review.tsx";
import { Rules } from "./rules.tsx";
import { sound } from "./sound.ts";
import { Table } from "./table.tsx";

export const ui: GameUi<MatchMastery> = {
  game: matchMastery,
  Table,
  Options,
  Rules,
  ResultDetails,
  Review,
  describe,
  sound,
  hidesPast: (board) => board.quiz !== undefined,
};
