import { isRefusal } from "@matchtable/rules";
import { forEachInSlices } from "../../background.ts";
import { DamagedLog, type Store, type StoredLog } from "../../store/store.ts";
import { decodeEntry, type Entry, packHashIn } from "./entry.ts";
import { apply, opened, type TableState } from "./state.ts";
import { loadPairs, type Pairs } from "./stored-packs.ts";

export interface AppliedEntry {
  readonly entry: Entry;
  /** The entry as stored. */
  readonly data: string;
  /** The table after the entry. */
  readonly state: TableState;
}

/** Applies each entry of a stored log, from its opening or from `state`. Throws `DamagedLog`. */
export function* replayLog(
  { code, rows }: StoredLog,
  state?: TableState,
  packs?: ReadonlyMap<number, Pairs | undefined>,
): Generator<AppliedEntry> {
  if (!state && rows.length === 0) throw new DamagedLog(code, 1);
  let before = state;
  for (const { seq, data } of rows) {
    const applied = next(code, before, seq, data, packs?.get(seq));
    if (applied?.state.seq !== seq) throw new DamagedLog(code, seq);
    before = applied.state;
    yield applied;
  }
}

/** `replayLog` for a running server: it fetches the packs that the log names, and holds up no move. */
export async function replayInSlices(
  store: Store,
  log: StoredLog,
  state: TableState | undefined,
  visit: (applied: AppliedEntry) => void,
): Promise<void> {
  await forEachInSlices(replayLog(log, state, await packsNamedIn(store, log)), visit);
}

/** By seq, the pairs that each entry names. */
export async function packsNamedIn(store: Store, log: StoredLog): Promise<Map<number, Pairs | undefined>> {
  const named: [seq: number, hash: string][] = [];
  await forEachInSlices(log.rows, ({ seq, data }) => {
    const hash = packHashIn(data);
    if (hash) named.push([seq, hash]);
  });
  const packs = new Map<number, Pairs | undefined>();
  for (const [seq, hash] of named) packs.set(seq, await loadPairs(store, hash));
  return packs;
}

function next(
  code: string,
  before: TableState | undefined,
  seq: number,
  data: string,
  pairs: Pairs | undefined,
): AppliedEntry | undefined {
  try {
    const entry = decodeEntry(data, undefined, pairs);
    if (!before) return entry.type === "open" ? { entry, data, state: opened(code, seq, entry) } : undefined;
    if (entry.type === "move") before.play?.match.game.move.parse(entry.move);
    const state = apply(before, entry);
    return isRefusal(state) ? undefined : { entry, data, state };
  } catch {
    return undefined;
  }
}
