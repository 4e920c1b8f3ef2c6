import { PostgresPool } from "./postgres-pool.ts";
import { migrate } from "./postgres-schema.ts";
import { PostgresWriter } from "./postgres-writer.ts";
import type { SharedStore } from "./shared-store.ts";
import type { Append, Cutoffs, StoredLog } from "./store.ts";

const READERS = 4;

const SQL = {
  load: `SELECT code, clock::float8, seq, data FROM tables LEFT JOIN LATERAL (
           SELECT seq, data FROM entries WHERE code = $1 AND seq >= open_seq ORDER BY seq
         ) AS log ON true WHERE code = $1 ORDER BY seq`,
  loadMatch: `SELECT code, 0 AS clock, seq, data FROM matches LEFT JOIN LATERAL (
                SELECT seq, data FROM entries WHERE code = matches.code AND seq BETWEEN first_seq AND last_seq ORDER BY seq
              ) AS log ON true WHERE id = $1 ORDER BY seq`,
  takenOver: "SELECT code FROM tables WHERE code = ANY ($1) AND writer <> $2",
  expire: `WITH gone AS (
             DELETE FROM tables WHERE code = ANY (ARRAY(
               SELECT code FROM tables WHERE (NOT played AND used_at < $1) OR (played AND used_at < $2)
               LIMIT $3 FOR UPDATE SKIP LOCKED
             )) RETURNING code
           ),
           logs AS (DELETE FROM entries WHERE code = ANY (ARRAY(SELECT code FROM gone))),
           replays AS (DELETE FROM matches WHERE code = ANY (ARRAY(SELECT code FROM gone)))
           SELECT code FROM gone`,
  ping: "SELECT 1",
} as const;

interface Found {
  readonly code: string;
  readonly clock: number;
  readonly seq: number;
  /** Null, in a single row, for a table whose entries are missing. */
  readonly data: Buffer | null;
}

/** Writes have a connection to themselves, so that loading a long log never holds up a move. */
export class PostgresStore implements SharedStore {
  readonly #readers: PostgresPool;
  readonly #writer: PostgresWriter;
  #pinging: Promise<boolean> | undefined;

  /** Throws `StartError`. */
  static async open(url: string): Promise<PostgresStore> {
    await migrate(url);
    return new PostgresStore(url);
  }

  private constructor(url: string) {
    this.#readers = new PostgresPool(url, READERS);
    this.#writer = new PostgresWriter(url);
  }

  append(entry: Append): Promise<void> {
    return this.#writer.write(entry);
  }

  touch(code: string, clock: number): Promise<void> {
    return this.#writer.write({ code, clock });
  }

  takeOver(code: string): Promise<void> {
    return this.#writer.write({ code, takesOver: true });
  }

  async takenOver(codes: readonly string[]): Promise<string[]> {
    return (await this.#run("takenOver", codes, this.#writer.id)).map(({ code }) => code);
  }

  async load(code: string): Promise<StoredLog | undefined> {
    return logOf(await this.#run("load", code));
  }

  async loadMatch(replayId: string): Promise<StoredLog | undefined> {
    return logOf(await this.#run("loadMatch", replayId));
  }

  async expire({ lobbies, played }: Cutoffs, limit: number): Promise<number> {
    return (await this.#run("expire", lobbies, played, limit)).length;
  }

  /** Callers share one statement, because anyone may ask for the health check, as often as they like. */
  answers(): Promise<boolean> {
    this.#pinging ??= this.#run("ping")
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        this.#pinging = undefined;
      });
    return this.#pinging;
  }

  async close(): Promise<void> {
    await Promise.all([this.#writer.close(), this.#readers.close()]);
  }

  #run(name: keyof typeof SQL, ...values: unknown[]): Promise<Found[]> {
    return this.#readers.run<Found>(name, SQL[name], values);
  }
}

function logOf(found: readonly Found[]): StoredLog | undefined {
  const [first] = found;
  const rows = found.flatMap(({ seq, data }) => (data ? { seq, data: data.toString() } : []));
  return first && { code: first.code, clock: first.clock, rows };
}
