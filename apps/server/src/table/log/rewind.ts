import { REWIND_PAGE, type RewindFrame, type RewindPage, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { backgroundTurn } from "../../background.ts";
import type { Store } from "../../store/store.ts";
import { loadCheckpoint } from "./checkpoint.ts";
import { awaitedBy, type Play } from "./play.ts";
import { replayInSlices } from "./replay-log.ts";
import type { TableState } from "./state.ts";

const ENTRIES_AT_ONCE = 100;

/** Earlier positions of a table's match, as far as the game lets a spectator see them from where it stands. */
export async function rewindOf(store: Store, table: TableState, from: number): Promise<RewindPage | Refusal> {
  const now = table.play;
  // Even a page past the end, which holds no frame, is refused while the game bars looking back.
  if (!now?.match.game.lookBack || now.match.game.lookBack(now.match.state, now.match.state) === "nothing")
    return refusal("no-rewind");
  const total = now.step + 1;
  const frames: RewindFrame[] = [];
  const page = await positions(store, table, from, Math.min(REWIND_PAGE, total - from));
  await backgroundTurn();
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
  return { total, from, rounds: now.rounds, frames };
}

async function positions(
  store: Store,
  { code, seq }: TableState,
  from: number,
  count: number,
): Promise<Play[]> {
  const page: Play[] = [];
  if (count <= 0) return page;
  let last = (await loadCheckpoint(store, code, from - 1))?.state;
  // Entries past `seq` may be those of a rematch.
  while (page.length < count && (last?.seq ?? 0) < seq) {
    const log = await store.load(code, last?.seq, ENTRIES_AT_ONCE);
    if (!log?.rows.length) break;
    await replayInSlices(store, log, last, ({ state }) => {
      last = state;
      if (state.seq <= seq && page.length < count && state.play?.step === from + page.length)
        page.push(state.play);
    });
  }
  return page;
}
