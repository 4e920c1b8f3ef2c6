import { type MatchRace, matchRace } from "@matchtable/rules/match-race";
import type { GameUi } from "../../stage/game-ui.ts";
import { describe, sound } from "./history-lines.ts";
import { Options } from "./options.tsx";
import { ResultDetails } from "./result-details.tsx";
import { Review } from "./review.tsx";
import { Rules } from "./rules.tsx";
import { Table } from "./table.tsx";

export const ui: GameUi<MatchRace> = {
  game: matchRace,
  Table,
  Options,
  Rules,
  ResultDetails,
  Review,
  describe,
  sound,
};
