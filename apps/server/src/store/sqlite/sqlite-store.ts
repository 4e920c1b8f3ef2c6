import type { SQLInputValue } from "node:sqlite";
import type { CompiledQuery } from "kysely";
import { SQLITE } from "../schema.ts";
import { SqlStore } from "../sql-store.ts";
import { type Append, Conflict, type Cutoffs, type Store } from "../store.ts";
import { SqliteThread } from "./sqlite-thread.ts";
import type { Statement } from "./sqlite-worker.ts";

const SQL = {
  append: "INSERT INTO entries (code, seq, data) VALUES (?, ?, ?)",
  open: `INSERT INTO tables (code, open_seq, used_at) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET open_seq = excluded.open_seq, used_at = excluded.used_at`,
  start: "UPDATE tables SET played = 1, used_at = ? WHERE code = ?",
  finish: `INSERT INTO matches (id, code, first_seq, last_seq, finished_at, summary)
           SELECT ?, code, open_seq, ?, ?, ? FROM tables WHERE code = ?`,
  touch: "UPDATE tables SET clock = max(clock, ?), used_at = ? WHERE code = ?",
} as const;

/** Takes more room than a move does, and leaves nothing. */
const TRIAL_WRITE: Statement[] = [
  ["INSERT INTO packs (hash, data) VALUES ('', hex(zeroblob(16384)))"],
  ["DELETE FROM packs WHERE hash = ''"],
];
const NEARLY_FULL_BYTES = 1_000_000;
const TRIAL_EVERY_MS = 500;
/** How long clearing waits for a reader, such as a backup, before it is left to the next sweep. */
const PATIENCE = { tries: 50, ms: 100 };

const SQLITE_CONSTRAINT_PRIMARYKEY = 1555;

function asConflict(error: { readonly errcode?: number }): never {
  throw error.errcode === SQLITE_CONSTRAINT_PRIMARYKEY ? new Conflict() : error;
}

export class SqliteStore extends SqlStore implements Store {
  readonly #path: string;
  readonly #release: () => void;
  readonly #thread: SqliteThread;
  #finishing: Promise<unknown> = Promise.resolve();
  #trial: { readonly at: number; readonly passed: Promise<boolean> } | undefined;

  /** Throws `StartError`. */
  constructor(path: string) {
    super(SQLITE);
    this.#path = path;
    this.#release = claimFolder(dirname(path));
    try {
      this.#thread = new SqliteThread(path);
    } catch (error) {
      this.#release();
      throw error;
    }
  }

  append({ code, seq, data, opens, starts, finishes, summary }: Append): Promise<void> {
    const statements: Statement[] = [[SQL.append, code, seq, data]];
    if (opens) statements.push([SQL.open, code, seq, Date.now()]);
    if (starts) statements.push([SQL.start, Date.now(), code]);
    if (finishes) statements.push([SQL.finish, finishes, seq, Date.now(), summary ?? null, code]);
    return this.#thread.write(...statements).then(() => {}, asConflict);
  }

  async touch(code: string, clock: number): Promise<void> {
    await this.#thread.write([SQL.touch, clock, Date.now(), code]);
  }

  async expire({ lobbies, played }: Cutoffs, limit: number): Promise<number> {
    const gone = await this.#thread.write(...EXPIRE.map((sql): Statement => [sql, lobbies, played, limit]));
    return gone.length;
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  protected execute({ sql, parameters, query }: CompiledQuery): Promise<unknown[]> {
    const statement: Statement = [sql, ...(parameters as SQLInputValue[])];
    return query.kind === "SelectQueryNode" ? this.#thread.read(statement) : this.#thread.write(statement);
  }
}
