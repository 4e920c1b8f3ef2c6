import type { Practice } from "@matchtable/protocol";
import { PACK_LIMITS, type PairTry } from "@matchtable/rules";
import type { Store, StoredLog } from "../store/store.ts";
import { replayInSlices } from "../table/log/replay-log.ts";
import type { TableState } from "../table/log/state.ts";

/** What the people of one finished match made of its pairs. `pack` holds only enough pairs to top up another. */
export interface MatchTries extends Practice {
  /** By member, the last name of each who held a seat. */
  readonly names: ReadonlyMap<string, string>;
  readonly tries: readonly (PairTry & { readonly member: string })[];
}

/** Undefined for a game without a pack. Throws `DamagedLog`. */
export async function triesIn(store: Store, log: StoredLog): Promise<MatchTries | undefined> {
  const names = new Map<string, string>();
  const tries: MatchTries["tries"][number][] = [];
  const passed = new Set<string>();
  let before: TableState | undefined;
  await replayInSlices(store, log, undefined, ({ entry, state }) => {
    const match = before?.play?.match;
    before = state;
    if (entry.type !== "move") {
      if (state.play) for (const { member, name } of state.lobby.seats) if (member) names.set(member, name);
      return;
    }
    const { by: member, seat, move, at } = entry;
    if (!member || !match) return;
    for (const tried of match.game.usesPack?.tries?.(match.state, seat, move, at) ?? []) {
      if (tried.outcome === "passed") {
        // The same match may lie there for many turns.
        const key = JSON.stringify([member, tried.name, tried.meaning]);
        if (passed.has(key)) continue;
        passed.add(key);
      }
      tries.push({ ...tried, member });
    }
  });
  if (!before?.lobby.pack || !before.play?.match.game.usesPack) return undefined;
  const { game, options, pack } = before.lobby;
  const spare = pack.pairs.slice(0, 2 * PACK_LIMITS.minPairs);
  return { game, options, pack: { title: pack.title, pairs: spare }, names, tries };
}
