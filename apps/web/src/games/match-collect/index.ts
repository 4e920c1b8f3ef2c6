import { type MatchCollect, matchCollect } from "@matchtable/rules/match-collect";
import type { GameUi } from "../../stage/game-ui.ts";
import { describe } from "./history-lines.ts";
import { Options } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { MistakeReview } from "./scores/mistake-review.tsx";
import { ResultDetails } from "./scores/result-details.tsx";
import { sound } from "./sound.ts";
import { Table } from "./table.tsx";

export const ui: GameUi<MatchCollect> = {
  game: matchCollect,
  Table,
  Options,
  Rules,
  ResultDetails,
  Review: MistakeReview,
  describe,
  sound,
};
