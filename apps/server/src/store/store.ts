/** One log entry as stored. The store does not look inside `data`. */
export interface Row {
  readonly seq: number;
  readonly data: string;
}

export interface Append extends Row {
  readonly code: string;
  /** This entry holds the whole lobby, so loading may start here. The first one creates the table. */
  readonly opens?: boolean;
  /** This entry starts a match, so the table no longer expires as a lobby. */
  readonly starts?: boolean;
  /** This entry ends a match, which is filed under this replay id. */
  readonly finishes?: string;
}

export interface StoredLog {
  readonly code: string;
  /** The table time last given to `touch`. */
  readonly clock: number;
  /** In order, from an entry that opens. */
  readonly rows: readonly Row[];
}

/** Wall-clock times, in milliseconds. A table last used before its kind's time is deleted. */
export interface Cutoffs {
  readonly lobbies: number;
  readonly played: number;
}

/** The (code, seq) key is taken: the code is in use, or another room has advanced the table. */
export class Conflict extends Error {}

export interface Store {
  /** Resolves once the entry is durable. */
  append(entry: Append): Promise<void>;
  /** Records that a table is in use, and how far its time has run. The time never goes back. */
  touch(code: string, clock: number): Promise<void>;
  /** The entries since the table last opened a lobby. */
  load(code: string): Promise<StoredLog | undefined>;
  /** The entries of one finished match, from its lobby to its last move. */
  loadMatch(replayId: string): Promise<StoredLog | undefined>;
  /** Deletes at most `limit` tables with their logs and replays, and says how many it deleted. */
  expire(cutoffs: Cutoffs, limit: number): Promise<number>;
  /** Finishes waiting writes first. */
  close(): Promise<void>;
}
