import { DEFAULT_TABLE_SETTINGS, refusal } from "@matchtable/protocol";
import { type PartyFormat, partySettingsSchema } from "@matchtable/protocol/party";
import { type GameId, isRefusal, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { chooseGame } from "../table/lobby/game-choice.ts";
import type { Plan } from "./entry.ts";

const DEFAULT_FORMAT: PartyFormat = {
  rounds: 3,
  tableSize: 4,
  sameDeals: false,
  seating: "mixed",
  roundSeconds: 0,
};

/** `changes` laid over `values`, where they are given. */
export function merged<Values extends object>(values: Values, changes: Partial<Values>): Values {
  return {
    ...values,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}

function sizesOf(game: GameId): { readonly min: number; readonly max: number } {
  const { min, max } = games[game].seats;
  return { min: Math.max(2, min), max };
}

/** Refuses a table size that is asked for and that the game cannot seat. One that is left over is brought into range. */
export function formatFor(
  game: GameId,
  format: PartyFormat,
  changes: Partial<PartyFormat>,
): PartyFormat | Refusal {
  const { min, max } = sizesOf(game);
  const tableSize = changes.tableSize ?? Math.min(max, Math.max(min, format.tableSize));
  if (tableSize < min || tableSize > max) return refusal("bad-request.table-size", { min, max });
  return merged(format, { ...changes, tableSize });
}

/** `from` is the table that the party is made from. */
export function firstPlan(
  game: GameId,
  options: unknown,
  changes: Partial<PartyFormat>,
  from?: Pick<Plan, "pack" | "settings">,
): Plan | Refusal {
  const choice = chooseGame(game, options, from?.pack);
  if (isRefusal(choice)) return choice;
  const format = formatFor(game, DEFAULT_FORMAT, changes);
  if (isRefusal(format)) return format;
  const settings = partySettingsSchema.parse({ ...DEFAULT_TABLE_SETTINGS, ...from?.settings, locked: false });
  return { pack: from?.pack, ...choice, format, settings };
}
