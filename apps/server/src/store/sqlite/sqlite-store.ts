import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { CompiledQuery } from "kysely";
import { SQLITE } from "../schema.ts";
import { SqlStore } from "../sql-store.ts";
import { type Append, Conflict, type Cutoffs, type Store } from "../store.ts";
import { openSqliteFile } from "./file.ts";

const SQL = {
  begin: "BEGIN IMMEDIATE",
  commit: "COMMIT",
  append: "INSERT INTO entries (code, seq, data) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
  open: `INSERT INTO tables (code, open_seq, used_at) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET open_seq = excluded.open_seq, used_at = excluded.used_at`,
  start: "UPDATE tables SET played = 1, used_at = ? WHERE code = ?",
  finish: `INSERT INTO matches (id, code, first_seq, last_seq, finished_at, summary)
           SELECT ?, code, open_seq, ?, ?, ? FROM tables WHERE code = ?`,
  touch: "UPDATE tables SET clock = max(clock, ?), used_at = ? WHERE code = ?",
  disused:
    "SELECT code FROM tables WHERE (played = 0 AND used_at < ?) OR (played = 1 AND used_at < ?) LIMIT ?",
  dropEntries: "DELETE FROM entries WHERE code = ?",
  dropMatches: "DELETE FROM matches WHERE code = ?",
  dropTable: "DELETE FROM tables WHERE code = ?",
} as const;

interface Write {
  /** Returns false for a conflict, having changed nothing. */
  readonly run: () => boolean;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** In a larger batch, the waiting requests would survive a garbage collection, and copying them costs more than another sync. */
const LARGEST_BATCH = 128;

/** The writes of one turn of the event loop share a transaction, and so one sync to disk. */
export class SqliteStore extends SqlStore implements Store {
  readonly #database: DatabaseSync;
  readonly #sql: Readonly<Record<keyof typeof SQL, StatementSync>>;
  #waiting: Write[] = [];

  constructor(path: string) {
    super(SQLITE);
    const database = openSqliteFile(path);
    this.#database = database;
    this.#sql = Object.fromEntries(
      Object.entries(SQL).map(([name, sql]) => [name, database.prepare(sql)]),
    ) as Record<keyof typeof SQL, StatementSync>;
  }

  append({ code, seq, data, opens, starts, finishes, summary }: Append): Promise<void> {
    return this.#write(() => {
      if (this.#sql.append.run(code, seq, data).changes === 0) return false;
      if (opens) this.#sql.open.run(code, seq, Date.now());
      if (starts) this.#sql.start.run(Date.now(), code);
      if (finishes) this.#sql.finish.run(finishes, seq, Date.now(), summary ?? null, code);
      return true;
    });
  }

  touch(code: string, clock: number): Promise<void> {
    return this.#write(() => {
      this.#sql.touch.run(clock, Date.now(), code);
      return true;
    });
  }

  async expire({ lobbies, played }: Cutoffs, limit: number): Promise<number> {
    let count = 0;
    await this.#write(() => {
      const { disused, dropEntries, dropMatches, dropTable } = this.#sql;
      for (const { code } of disused.all(lobbies, played, limit)) {
        for (const drop of [dropEntries, dropMatches, dropTable]) drop.run(code as string);
        count++;
      }
      return true;
    });
    return count;
  }

  async close(): Promise<void> {
    this.#commit();
    this.#database.close();
  }

  protected async execute({ sql, parameters, query }: CompiledQuery): Promise<unknown[]> {
    const run = (): unknown[] => this.#database.prepare(sql).all(...(parameters as SQLInputValue[]));
    if (query.kind !== "SelectQueryNode") return this.#write(() => Boolean(run())).then(() => []);
    // A room that has just closed may still have its last writes waiting.
    this.#commit();
    return run();
  }

  #write(run: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const waiting = this.#waiting.push({ run, resolve, reject });
      if (waiting === 1) setImmediate(() => this.#commit());
      else if (waiting === LARGEST_BATCH) this.#commit();
    });
  }

  #commit(): void {
    const writes = this.#waiting;
    if (writes.length === 0) return;
    this.#waiting = [];
    try {
      this.#sql.begin.run();
      const done = writes.map(({ run }) => run());
      this.#sql.commit.run();
      for (const [index, { resolve, reject }] of writes.entries()) {
        if (done[index]) resolve();
        else reject(new Conflict());
      }
    } catch (error) {
      for (const { reject } of writes) reject(error);
      // After some failures SQLite has rolled back by itself, and after others it has not.
      if (this.#database.isOpen && this.#database.isTransaction) this.#database.exec("ROLLBACK");
    }
  }
}
