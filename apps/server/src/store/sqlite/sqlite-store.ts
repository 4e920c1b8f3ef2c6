import { dirname } from "node:path";
import type { SQLInputValue } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import type { CompiledQuery } from "kysely";
import { SQLITE } from "../schema.ts";
import { SqlStore } from "../sql-store.ts";
import { type Append, Conflict, type Space, type Store } from "../store.ts";
import { claimFolder, freeBytes, storeBytes } from "./data-folder.ts";
import type { Progress } from "./spare-bytes.ts";
import { SqliteThread } from "./sqlite-thread.ts";
import type { Statement } from "./sqlite-worker.ts";

const SQL = {
  append: "INSERT INTO entries (code, seq, data) VALUES (?, ?, ?)",
  open: `INSERT INTO tables (code, open_seq, used_at) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET open_seq = excluded.open_seq, used_at = excluded.used_at`,
  start: "UPDATE tables SET played = 1, used_at = ? WHERE code = ?",
  finish: `INSERT INTO matches (id, code, first_seq, last_seq, finished_at, summary)
           SELECT ?, code, open_seq, ?, ?, ? FROM tables WHERE code = ?`,
  slow: "UPDATE tables SET wake_at = ?, slow_summary = ?, used_at = ? WHERE code = ?",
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

  append({ code, seq, data, opens, starts, finishes, summary, slow }: Append): Promise<void> {
    const statements: Statement[] = [[SQL.append, code, seq, data]];
    if (opens) statements.push([SQL.open, code, seq, Date.now()]);
    if (starts) statements.push([SQL.start, Date.now(), code]);
    if (finishes) statements.push([SQL.finish, finishes, seq, Date.now(), summary ?? null, code]);
    if (slow) statements.push([SQL.slow, slow.wakeAt ?? null, slow.summary ?? null, Date.now(), code]);
    return this.#thread.write(...statements).then(() => {}, asConflict);
  }

  async touch(code: string, clock: number): Promise<void> {
    await this.#thread.write([SQL.touch, clock, Date.now(), code]);
  }

  finishErasures(): Promise<boolean> {
    const finished = this.#finishing.then(() => this.erasure.finish(() => this.#clearSpareBytes()));
    this.#finishing = finished.catch(() => {});
    return finished;
  }

  /** It writes only when there is reason to doubt, and seldom, since anyone may ask for the health check. */
  async answers(): Promise<boolean> {
    const space = await this.space().catch(() => undefined);
    if (!space) return false;
    if (!this.#thread.failing && space.freeBytes > NEARLY_FULL_BYTES) return true;
    if (!this.#trial || performance.now() - this.#trial.at > TRIAL_EVERY_MS) {
      const passed = this.#thread.write(...TRIAL_WRITE).then(
        () => {
          this.#thread.failing = false;
          return true;
        },
        () => false,
      );
      this.#trial = { at: performance.now(), passed };
    }
    return this.#trial.passed;
  }

  async space(): Promise<Required<Space>> {
    return { bytes: storeBytes(this.#path), freeBytes: freeBytes(dirname(this.#path)) };
  }

  async close(): Promise<void> {
    await this.#thread.close();
    this.#release();
  }

  protected execute({ sql, parameters }: CompiledQuery): Promise<unknown[]> {
    const statement: Statement = [sql, ...(parameters as SQLInputValue[])];
    return /^select/i.test(sql.trimStart()) ? this.#thread.read(statement) : this.#thread.write(statement);
  }

  async #clearSpareBytes(): Promise<boolean> {
    for (let page = 0, tries = 0; tries < PATIENCE.tries; ) {
      const [progress] = (await this.#thread.read(["clear from page", page])) as [Progress];
      if (progress === "done") return true;
      if (progress === "busy") {
        tries++;
        await sleep(PATIENCE.ms);
      } else page = progress;
    }
    return false;
  }
}
