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

const DISUSED =
  "SELECT code FROM tables WHERE (played = 0 AND used_at < ?1) OR (played = 1 AND used_at < ?2) LIMIT ?3";
const EXPIRE = [
  `DELETE FROM packs WHERE hash IN (SELECT hash FROM pack_uses WHERE code IN (${DISUSED}))
   AND NOT EXISTS (SELECT 1 FROM pack_uses WHERE hash = packs.hash AND code NOT IN (${DISUSED}))`,
  ...["pack_uses", "checkpoints", "entries", "matches", "tables"].map(
    (table) =>
      `DELETE FROM ${table} WHERE code IN (${DISUSED})${table === "tables" ? " RETURNING code" : ""}`,
  ),
];

const SQLITE_CONSTRAINT_PRIMARYKEY = 1555;

function asConflict(error: { readonly errcode?: number }): never {
  throw error.errcode === SQLITE_CONSTRAINT_PRIMARYKEY ? new Conflict() : error;
}

export class SqliteStore extends SqlStore implements Store {
  readonly #thread: SqliteThread;

  /** Throws `StartError`. */
  constructor(path: string) {
    super(SQLITE);
    this.#thread = new SqliteThread(path);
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
