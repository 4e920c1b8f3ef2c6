import { type MemoryTypes, memory } from "@matchtable/rules/memory";
import type { GameUi } from "../../stage/game-ui.ts";
import { describe } from "./history-lines.ts";
import { openSecret } from "./open-secret.ts";
import { Options } from "./options.tsx";
import { ResultDetails } from "./result-details.tsx";
import { Rules } from "./rules.tsx";
import { sound } from "./sound.ts";
import { Table } from "./table.tsx";

export const ui: GameUi<MemoryTypes> = {
  game: memory,
  Table,
  Options,
  Rules,
  ResultDetails,
  describe,
  sound,
  openSecret,
};
