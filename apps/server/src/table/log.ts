import { isRefusal, refuse } from "@matchtable/rules";
import type { StoredLog } from "../store/store.ts";
import { decodeEntry, type Entry } from "./entry.ts";
import { apply, opened, type TableState } from "./state.ts";

export const SUSPENDED = refuse(
  "table-suspended",
  "This table has met a fault and is suspended. Its moves are kept; tell whoever runs the server.",
);

/** Says where and nothing more, since a parser's own message may quote a seed or a card. */
export class DamagedLog extends Error {
  constructor(code: string, seq: number | undefined) {
    super(`The log of table ${code} cannot be replayed at entry ${seq}.`);
  }
}

export interface Moment {
  readonly entry: Entry;
  /** The entry as stored. */
  readonly data: string;
  /** The table after the entry. */
  readonly state: TableState;
}

/** Every moment of a stored log, of which there is at least one. Throws `DamagedLog`. */
export function* momentsOf({ code, rows }: StoredLog): Generator<Moment> {
  if (rows.length === 0) throw new DamagedLog(code, 1);
  let state: TableState | undefined;
  for (const { seq, data } of rows) {
    const moment = next(code, state, seq, data);
    if (moment?.state.seq !== seq) throw new DamagedLog(code, seq);
    state = moment.state;
    yield moment;
  }
}

function next(code: string, before: TableState | undefined, seq: number, data: string): Moment | undefined {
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
