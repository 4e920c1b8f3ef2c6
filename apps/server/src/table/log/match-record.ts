import {
  type Action,
  commitmentTo,
  type MatchRecord,
  RECORD_FORMAT,
  resultOf,
  versionFor,
} from "@matchtable/rules";
import { DamagedLog, type Store, type StoredLog } from "../../store/store.ts";
import type { Occupant } from "./entry.ts";
import { actionOf, contributionsOf, isStep } from "./play.ts";
import { replayInSlices } from "./replay-log.ts";
import type { TableState } from "./state.ts";

/** The export of a finished match. It reveals the seed, so it throws for a log whose match has not ended. */
export async function recordOf(store: Store, log: StoredLog): Promise<MatchRecord> {
  let start: TableState | undefined;
  let last: TableState | undefined;
  const actions: Action[] = [];
  const senders: (string | undefined)[] = [];
  /** The last person to hold each seat. */
  const holders: Occupant[] = [];
  await replayInSlices(store, log, undefined, ({ entry, state }) => {
    if (entry.type === "start") start = state;
    if (isStep(entry)) {
      actions.push(actionOf(entry));
      senders.push(entry.by);
    } else if (state.play) {
      for (const [seat, occupant] of state.lobby.seats.entries())
        if (occupant.member) holders[seat] = occupant;
    }
    last = state;
  });
  if (!start || !last?.play?.status.over) throw new DamagedLog(log.code, log.rows.at(-1)?.seq);
  const { lobby } = start;
  const { game } = last.play.match;
  const byOthers = actions.flatMap((action, index) =>
    "move" in action && senders[index] !== holders[action.seat]?.member ? [index] : [],
  );
  return {
    format: RECORD_FORMAT,
    version: versionFor(actions, lobby.sameDeals, lobby.practice),
    game: game.id,
    revision: game.revision,
    options: lobby.options,
    // A name that the host had to change during the match must not live on in its replay.
    seats: lobby.seats.map(({ member, name, bot }, seat) => ({
      name: member && holders[seat]?.member === member ? holders[seat].name : name,
      bot,
    })),
    pack: game.usesPack && lobby.pack && { title: lobby.pack.title, pairs: lobby.pack.pairs },
    commitment: commitmentTo(lobby.seed),
    seed: lobby.seed,
    contributions: contributionsOf(lobby),
    sameDeals: lobby.sameDeals,
    practice: lobby.practice,
    startedAt: start.at,
    actions,
    byOthers: byOthers.length > 0 ? byOthers : undefined,
    result: resultOf(last.play.status),
  };
}
