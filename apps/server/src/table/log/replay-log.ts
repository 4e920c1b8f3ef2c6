import { isRefusal } from "@matchtable/rules";
import { DamagedLog, type StoredLog } from "../../store/store.ts";
import { decodeEntry, type Entry } from "./entry.ts";
import { apply, opened, type TableState } from "./state.ts";

export interface AppliedEntry {
  readonly entry: Entry;
  /** The entry as stored. */
  readonly data: string;
  /** The table after the entry. */
  readonly state: TableState;
}

/** Applies each entry of a stored log, which has at least one. Throws `DamagedLog`. */
export function* replayLog({ code, rows }: StoredLog): Generator<AppliedEntry> {
  if (rows.length === 0) throw new DamagedLog(code, 1);
  let state: TableState | undefined;
  for (const { seq, data } of rows) {
    const applied = next(code, state, seq, data);
    if (applied?.state.seq !== seq) throw new DamagedLog(code, seq);
    state = applied.state;
    yield applied;
  }
}

function next(
  code: string,
  before: TableState | undefined,
  seq: number,
  data: string,
): AppliedEntry | undefined {
  try {
    const entry = decodeEntry(data);
    if (!before) return entry.type === "open" ? { entry, data, state: opened(code, seq, entry) } : undefined;
    if (entry.type === "move") before.play?.match.game.move.parse(entry.move);
    const state = apply(before, entry);
    return isRefusal(state) ? undefined : { entry, data, state };
  } catch {
    return undefined;
  }
}
