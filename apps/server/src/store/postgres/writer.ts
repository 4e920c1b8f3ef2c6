import { randomUUID } from "node:crypto";
import { POSTGRES, type StoredText } from "../schema.ts";
import { StoreUnavailable } from "../shared-store.ts";
import { type Append, Conflict } from "../store.ts";
import { PostgresPool, START_MS } from "./pool.ts";

/** An entry to append or, without `seq`, a change to the table's own row. */
export interface Write extends Partial<Append> {
  readonly code: string;
  readonly clock?: number;
  readonly takesOver?: boolean;
}

interface Waiting {
  readonly write: Write;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

const BATCH = { writes: 1000, characters: 4_000_000 };

// The statement's first twelve parameters are the batch, column by column.
const [WRITER, NOW, DEADLINE] = ["$13", "$14", "$15"];

// One statement is one round trip, and a process that freezes cannot be left holding its locks. A batch has one
// write for each code. Rows are found one by one and never joined, so that no plan can make a batch quadratic.
const WRITE = `
  WITH started AS (SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS at),
  sent AS (
    SELECT *
    FROM unnest($1::text[], $2::int[], $3::bytea[], $4::bool[], $5::bool[], $6::text[], $7::bigint[], $8::bool[], $9::bytea[],
        $10::bool[], $11::bigint[], $12::bytea[])
      AS batch (code, seq, data, opens, starts, finishes, new_clock, takes_over, summary, slow, new_wake_at, new_slow_summary)
    LEFT JOIN LATERAL (
      SELECT open_seq, clock, played, used_at, writer, wake_at, slow_summary FROM tables WHERE code = batch.code FOR UPDATE
    ) AS held ON true
    WHERE (SELECT at FROM started) < ${DEADLINE}
  ),
  stored AS (
    INSERT INTO entries (code, seq, data)
    SELECT code, seq, data FROM sent WHERE seq IS NOT NULL AND (writer = ${WRITER} OR (writer IS NULL AND opens))
    ON CONFLICT DO NOTHING RETURNING code
  ),
  done AS (SELECT * FROM sent WHERE (seq IS NULL AND writer IS NOT NULL) OR code IN (SELECT code FROM stored)),
  marked AS (
    INSERT INTO tables (code, open_seq, clock, played, used_at, writer, wake_at, slow_summary)
    SELECT
      code,
      CASE WHEN opens THEN seq ELSE open_seq END,
      greatest(0, clock, CASE WHEN writer = ${WRITER} THEN new_clock END),
      coalesce(played, false) OR starts,
      CASE WHEN takes_over THEN used_at ELSE ${NOW} END,
      CASE WHEN takes_over OR writer IS NULL THEN ${WRITER} ELSE writer END,
      CASE WHEN slow THEN new_wake_at ELSE wake_at END,
      CASE WHEN slow THEN new_slow_summary ELSE slow_summary END
    FROM done WHERE seq IS NULL OR opens OR starts OR slow
    ON CONFLICT (code) DO UPDATE SET (open_seq, clock, played, used_at, writer, wake_at, slow_summary) = (excluded.open_seq,
      excluded.clock, excluded.played, excluded.used_at, excluded.writer, excluded.wake_at, excluded.slow_summary)
  ),
  filed AS (
    INSERT INTO matches (id, code, first_seq, last_seq, finished_at, summary)
    SELECT finishes, code, open_seq, seq, ${NOW}, summary FROM done WHERE finishes IS NOT NULL
  )
  SELECT at, ARRAY(SELECT code FROM stored) AS stored FROM started`;

function bytesOf(text: string | undefined): StoredText | undefined {
  return text === undefined ? undefined : POSTGRES.encode(text);
}

/** Groups writes: all that arrive while one commit is under way share the next. A table's writes keep their order. */
export class PostgresWriter {
  /** Marks the tables that this process may append to. */
  readonly id = randomUUID();
  readonly #pool: PostgresPool;
  #waiting: Waiting[] = [];
  #draining: Promise<void> | undefined;
  /** How far the database's clock is ahead of ours. */
  #skew = 0;

  constructor(url: string) {
    this.#pool = new PostgresPool(url, 1);
  }

  write(write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async close(): Promise<void> {
    await this.#draining;
    await this.#pool.close();
  }

  async #drain(): Promise<void> {
    await new Promise(setImmediate);
    while (this.#waiting.length > 0) {
      const batch = this.#nextBatch();
      try {
        const stored = await this.#commit(batch.map(({ write }) => write));
        for (const { write, resolve, reject } of batch) {
          if (write.seq === undefined || stored.has(write.code)) resolve();
          else reject(new Conflict());
        }
      } catch (error) {
        // Those behind it have waited too, and would wait as long again for the same answer.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
    }
    this.#draining = undefined;
  }

  #nextBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    let characters = 0;
    this.#waiting = this.#waiting.filter((waiting) => {
      const { code, data = "" } = waiting.write;
      if (batch.has(code) || batch.size >= BATCH.writes || characters >= BATCH.characters) return true;
      batch.set(code, waiting);
      characters += data.length;
      return false;
    });
    // Every process locks rows in this order, so that two cannot deadlock.
    return [...batch.values()].sort((a, b) => (a.write.code < b.write.code ? -1 : 1));
  }

  /** Gives the codes whose entries were stored. */
  async #commit(writes: readonly Write[]): Promise<Set<string>> {
    const columns = [
      writes.map(({ code }) => code),
      writes.map(({ seq }) => seq),
      writes.map(({ data }) => bytesOf(data)),
      writes.map(({ opens = false }) => opens),
      writes.map(({ starts = false }) => starts),
      writes.map(({ finishes }) => finishes),
      writes.map(({ clock }) => clock),
      writes.map(({ takesOver = false }) => takesOver),
      writes.map(({ summary }) => bytesOf(summary)),
      writes.map(({ slow }) => slow !== undefined),
      writes.map(({ slow }) => slow?.wakeAt),
      writes.map(({ slow }) => bytesOf(slow?.summary)),
    ];
    // A hung database that wakes must not carry out a move that its player was told had failed, so the
    // statement does nothing past a deadline. If we are still there to hear that, it is sent once more.
    for (let tries = 0; tries < 2; tries++) {
      const deadline = Date.now() + this.#skew + START_MS;
      const values = [...columns, this.id, Date.now(), deadline];
      const rows = await this.#pool.run<{ at: number; stored: string[] }>(WRITE, values, "write");
      const { at, stored } = rows[0] as (typeof rows)[number];
      this.#skew = at - Date.now();
      if (at < deadline) return new Set(stored);
    }
    throw new StoreUnavailable("PostgreSQL was too slow to start a write.");
  }
}
