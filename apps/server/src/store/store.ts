import type { Erasure } from "./erasure.ts";
import type { Listings } from "./listings.ts";
import type { SlowRow, SlowTables } from "./slow-tables.ts";
import type { Subscriptions } from "./subscriptions.ts";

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
  /** With `finishes`: the match's result and people. The store does not look inside. */
  readonly summary?: string;
  /** With every entry of a slow table, and with the one that makes it live again. */
  readonly slow?: SlowRow;
}

export interface FinishedMatch {
  readonly replayId: string;
  /** Wall-clock milliseconds. Absent for a match from version 1 of the store, which did not record it. */
  readonly finishedAt?: number;
  /** Absent for such a match until `summarise` has filled it in. */
  readonly summary?: string;
}

export interface StoredLog {
  readonly code: string;
  /** The table time last given to `touch`. */
  readonly clock: number;
  /** In order, from an entry that opens. */
  readonly rows: readonly Row[];
}

/** A table as it stood after one entry, so that reading its log may start there. The log alone is the authority. */
export interface Checkpoint extends Row {
  /** How many positions its match had reached. */
  readonly step: number;
}

/** The code that wrote a checkpoint, which alone may read it, and the table. */
export interface CheckpointKey {
  readonly build: string;
  readonly code: string;
}

/** The (code, seq) key is taken: the code is in use, or another room has advanced the table. */
export class Conflict extends Error {}

/** Says where and nothing more, since a parser's own message may quote a seed or a card. */
export class DamagedLog extends Error {
  constructor(code: string, seq: number | undefined) {
    super(`The log of table ${code} cannot be replayed at entry ${seq}.`);
  }
}

/** The database found one of its own pages damaged. What lies on other pages goes on working. */
export class DamagedPage extends DamagedLog {
  constructor() {
    super("", undefined);
    this.message = "A page of the store is damaged. Run matchtable doctor.";
  }
}

export interface Space {
  readonly bytes: number;
  /** On its disk. Unknown for PostgreSQL. */
  readonly freeBytes?: number;
}

export interface Store {
  readonly erasure: Erasure;
  readonly listings: Listings;
  readonly slowTables: SlowTables;
  readonly subscriptions: Subscriptions;
  /** Resolves once the entry is durable. */
  append(entry: Append): Promise<void>;
  /** Records that a table is in use, and how far its time has run. The time never goes back. */
  touch(code: string, clock: number): Promise<void>;
  /** The entries since the table last opened a lobby, or at most `limit` of them after the one at `after`. */
  load(code: string, after?: number, limit?: number): Promise<StoredLog | undefined>;
  /** Records that a table uses a pack. `data` is asked for only if the store lacks it. */
  usePack(code: string, hash: string, data: () => string | Promise<string>): Promise<void>;
  loadPack(hash: string): Promise<string | undefined>;
  /** Also deletes the table's checkpoints from earlier lobbies and other builds. */
  saveCheckpoint(key: CheckpointKey, checkpoint: Checkpoint): Promise<void>;
  /** The latest since the table last opened a lobby, or the latest whose `step` is at most the given one. */
  loadCheckpoint(key: CheckpointKey, step?: number): Promise<Checkpoint | undefined>;
  hasMatch(replayId: string): Promise<boolean>;
  /** The entries of one finished match, from its lobby to its last move. */
  loadMatch(replayId: string): Promise<StoredLog | undefined>;
  /** Records that a table was created with this key, in place of any that was before. */
  noteCreation(keyHash: string, code: string): Promise<void>;
  /** The code of the table last created with this key. */
  createdWith(keyHash: string): Promise<string | undefined>;
  /** A table's finished matches, or so many of the latest, oldest first. */
  matchesOf(code: string, latest?: number): Promise<FinishedMatch[]>;
  /** The replay ids, in order and after `after`, of at most `limit` matches that have no summary. */
  unsummarised(after: string, limit: number): Promise<string[]>;
  summarise(replayId: string, summary: string): Promise<void>;
  /** Completes all erasures, down to the bytes where it can. False if that has to wait, as it may for a backup. */
  finishErasures(): Promise<boolean>;
  /** Whether the store can take a move. Never rejects. */
  answers(): Promise<boolean>;
  space(): Promise<Space>;
  /** Finishes waiting writes first. */
  close(): Promise<void>;
}
