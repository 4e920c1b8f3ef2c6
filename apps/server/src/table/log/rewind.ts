import { REWIND_PAGE, type RewindFrame, type RewindPage, refusal } from "@matchtable/protocol";
import { beginsRound, type Refusal } from "@matchtable/rules";
import type { StoredLog } from "../../store/store.ts";
import { awaitedBy, type Play } from "./play.ts";
import { replayLog } from "./replay-log.ts";

/** Earlier positions of the match in a log, as far as the game lets a spectator see them from the latest. */
export function rewindOf(log: StoredLog, from: number): RewindPage | Refusal {
  const page: Play[] = [];
  const rounds: number[] = [];
  let deal: Play | undefined;
  let now: Play | undefined;
  let total = 0;
  for (const { state } of replayLog(log)) {
    if (!state.play || state.play.match === now?.match) continue;
    now = state.play;
    deal ??= now;
    if (beginsRound(deal.match, now.match)) rounds.push(total);
    if (total++ >= from && page.length < REWIND_PAGE) page.push(now);
  }
  // Even a page past the end, which holds no frame, is refused while the game bars looking back.
  if (!now?.match.game.lookBack || now.match.game.lookBack(now.match.state, now.match.state) === "nothing")
    return refusal("no-rewind");
  const frames: RewindFrame[] = [];
  for (const { match, status, board, secrets, stepAt } of page) {
    const sight = now.match.game.lookBack(now.match.state, match.state);
    if (sight === "nothing") return refusal("no-rewind");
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
