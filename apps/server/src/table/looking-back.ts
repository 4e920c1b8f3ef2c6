import { REWIND_PAGE, type RewindFrame, type RewindPage } from "@matchtable/protocol";
import {
  type Action,
  beginsRound,
  commitmentTo,
  type MatchRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  type Refusal,
  refuse,
} from "@matchtable/rules";
import type { StoredLog } from "../store/store.ts";
import { DamagedLog, momentsOf } from "./log.ts";
import { actionOf, awaitedBy, contributionsOf, type Play, type TableState } from "./state.ts";

export const NO_REWIND = refuse("no-rewind", "Stepping back is off just now.");

/** The export of a finished match. It reveals the seed, so it throws for a log whose match has not ended. */
export function recordOf(log: StoredLog): MatchRecord {
  let start: TableState | undefined;
  let last: Play | undefined;
  const actions: Action[] = [];
  for (const { entry, state } of momentsOf(log)) {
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

/** Earlier positions of the match in a log, as far as the game lets a spectator see them from the latest. */
export function rewindOf(log: StoredLog, from: number): RewindPage | Refusal {
  const page: Play[] = [];
  const rounds: number[] = [];
  let deal: Play | undefined;
  let now: Play | undefined;
  let total = 0;
  for (const { state } of momentsOf(log)) {
    if (!state.play || state.play === now) continue;
    now = state.play;
    deal ??= now;
    if (beginsRound(deal.match, now.match)) rounds.push(total);
    if (total++ >= from && page.length < REWIND_PAGE) page.push(now);
  }
  // Even a page past the end, which holds no frame, is refused while the game bars looking back.
  if (!now?.match.game.lookBack || now.match.game.lookBack(now.match.state, now.match.state) === "nothing")
    return NO_REWIND;
  const frames: RewindFrame[] = [];
  for (const { match, status, board, secrets, stepAt } of page) {
    const sight = now.match.game.lookBack(now.match.state, match.state);
    if (sight === "nothing") return NO_REWIND;
    const events = match.events.map((told) => told.everyone);
    frames.push({
      at: stepAt,
      board,
      awaiting: awaitedBy(status),
      events,
      secrets: sight === "hands" ? secrets : undefined,
    });
  }
  return { total, from, rounds, frames };
}
