import {
  type Action,
  commitmentTo,
  type MatchRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
} from "@matchtable/rules";
import { DamagedLog, type StoredLog } from "../../store/store.ts";
import { replayLog } from "./replay-log.ts";
import { actionOf, contributionsOf, type Play, type TableState } from "./state.ts";

/** The export of a finished match. It reveals the seed, so it throws for a log whose match has not ended. */
export function recordOf(log: StoredLog): MatchRecord {
  let start: TableState | undefined;
  let last: Play | undefined;
  const actions: Action[] = [];
  for (const { entry, state } of replayLog(log)) {
    if (entry.type === "start") start = state;
    if (entry.type === "move" || entry.type === "timer") actions.push(actionOf(entry));
    last = state.play;
  }
  if (!start || !last?.status.over) throw new DamagedLog(log.code, log.rows.at(-1)?.seq);
  const { lobby } = start;
  const { game } = last.match;
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: game.id,
    revision: game.revision,
    options: lobby.options,
    seats: lobby.seats.map(({ name, bot }) => ({ name, bot })),
    pack: game.usesPack && lobby.pack && { title: lobby.pack.title, pairs: lobby.pack.pairs },
    commitment: commitmentTo(lobby.seed),
    seed: lobby.seed,
    contributions: contributionsOf(lobby),
    startedAt: start.at,
    actions,
    result: { scores: last.status.scores, winners: last.status.winners },
  };
}
