import { type RawBuilder, sql } from "kysely";
import type { Run } from "./erasure.ts";
import type { Dialect, Tables } from "./schema.ts";

/** A table in use is marked every quarter of an hour, so a listing made this long after its last use is current. */
const SETTLED_MS = 3_600_000;
const SCANNED_AT_ONCE = 500;
const ENTRIES_AT_ONCE = 2000;

const SETTLED = sql`listed_at > used_at + ${sql.lit(SETTLED_MS)}`;
const STALE = sql`(listed_at IS NULL OR (NOT ${SETTLED}
  AND (SELECT max(seq) FROM entries WHERE entries.code = tables.code) > listings.seq))`;

type Row = { readonly seq: number; readonly data: string };
type Found = Tables["tables"] & Omit<Tables["listings"], "seq"> & { seq: number | null; stale: unknown };

/** What the operator's list shows of a table, worked out from its log up to `seq`. The log alone is the authority. */
export interface Listing {
  readonly seq: number;
  readonly status: string;
  /** Every name that it has had, to search in. */
  readonly names: string;
  /** The store does not look inside. */
  readonly data: string;
}

/** A place in the order of last use, newest first. */
export interface Cursor {
  readonly usedAt: number;
  readonly code: string;
}

export interface Listed extends Cursor {
  readonly openSeq: number;
  readonly listing?: Listing;
  /** Whether the log has gone on since the listing was made, or there is none. */
  readonly stale: boolean;
}

export interface Filter {
  readonly status?: string;
  /** Part of a name, as in `Listing.names`. */
  readonly name?: string;
  /** Part of a code. */
  readonly code?: string;
  /** Only those whose listing is stale, or has not been seen to settle. */
  readonly unsettled?: boolean;
}

/** The index that the operator searches. Play never writes it: it is brought up to date when it is read. */
export class Listings {
  readonly #dialect: Dialect;
  readonly #run: Run;

  constructor(dialect: Dialect, run: Run) {
    this.#dialect = dialect;
    this.#run = run;
  }

  /** Of the next few hundred tables, those that pass the filter or are stale. `next` is absent after the last. */
  async scan(filter: Filter, after?: Cursor): Promise<{ found: Listed[]; next?: Cursor }> {
    const place = sql`(tables.used_at, tables.code)`;
    const before = after ? sql<boolean>`${place} < (${after.usedAt}, ${after.code})` : sql<boolean>`true`;
    const tables = this.#dialect.db.selectFrom("tables").select(["used_at", "code"]).where(before);
    const [last] = await this.#run(
      tables
        .orderBy("used_at", "desc")
        .orderBy("code", "desc")
        .limit(1)
        .offset(SCANNED_AT_ONCE - 1),
    );
    const next = last && { usedAt: Number(last.used_at), code: last.code };
    const within = next ? sql`${before} AND ${place} >= (${next.usedAt}, ${next.code})` : before;
    return { found: await this.#select(sql`${within} AND (${this.#passes(filter)} OR ${STALE})`), next };
  }

  async find(code: string): Promise<Listed | undefined> {
    return (await this.#select(sql`tables.code = ${code}`))[0];
  }

  /** The entries from `first` on, without the moves and timers that are most of a log, and the last entry's seq. */
  async outline(code: string, first: number): Promise<{ rows: Row[]; seq: number; finishedSeq: number }> {
    const { db, encode } = this.#dialect;
    const entries = db.selectFrom("entries").where("code", "=", code);
    const [last] = await this.#run(entries.select("seq").orderBy("seq", "desc").limit(1));
    const seq = last?.seq ?? 0;
    const rows: Row[] = [];
    for (let from = first; from <= seq; from += ENTRIES_AT_ONCE) {
      const part = entries
        .select(["seq", "data"])
        .where((row) => row.between("seq", from, Math.min(seq, from + ENTRIES_AT_ONCE - 1)))
        .where("data", "not like", encode('%"type":"move","seat":%'))
        .where("data", "not like", encode('%"type":"timer"}'));
      for (const row of await this.#run(part.orderBy("seq")))
        rows.push({ ...row, data: row.data.toString() });
    }
    const [match] = await this.#run(
      db
        .selectFrom("matches")
        .select((row) => row.fn.max("last_seq").as("seq"))
        .where("code", "=", code),
    );
    return { rows, seq, finishedSeq: match?.seq ?? 0 };
  }

  /** Does nothing if the table has been erased meanwhile. */
  async save(code: string, { seq, status, names, data }: Listing): Promise<void> {
    const { encode } = this.#dialect;
    await this.#sql(sql`INSERT INTO listings (code, seq, listed_at, status, names, data)
      SELECT code, ${seq}, ${Date.now()}, ${status}, ${encode(names)}, ${encode(data)} FROM tables WHERE code = ${code}
      ON CONFLICT (code) DO UPDATE SET (seq, listed_at, status, names, data) =
        (excluded.seq, excluded.listed_at, excluded.status, excluded.names, excluded.data)`);
  }

  #passes({ status, name, code, unsettled }: Filter): RawBuilder<unknown> {
    const { shared, encode } = this.#dialect;
    if (unsettled) return sql`(NOT ${SETTLED} AND used_at < ${Date.now() - SETTLED_MS})`;
    const holds = (column: string, part: unknown): RawBuilder<unknown> =>
      shared ? sql`position(${part} IN ${sql.ref(column)}) > 0` : sql`instr(${sql.ref(column)}, ${part}) > 0`;
    const text = [name && holds("names", encode(name)), code && holds("tables.code", code)].filter(Boolean);
    return sql`(${status ? sql`status = ${status}` : sql`true`} AND (${text.length > 0 ? sql.join(text, sql` OR `) : sql`true`}))`;
  }

  async #select(condition: RawBuilder<unknown>): Promise<Listed[]> {
    const rows = await this.#sql<Found>(sql`
      SELECT tables.code, used_at, open_seq, seq, status, names, data, ${STALE} AS stale
      FROM tables LEFT JOIN listings ON listings.code = tables.code
      WHERE ${condition} ORDER BY used_at DESC, tables.code DESC`);
    return rows.map(({ code, used_at, open_seq, seq, status, names, data, stale }) => ({
      code,
      usedAt: Number(used_at),
      openSeq: open_seq,
      stale: Boolean(stale),
      listing: seq === null ? undefined : { seq, status, names: names.toString(), data: data.toString() },
    }));
  }

  #sql<Result>(query: RawBuilder<Result>): Promise<Result[]> {
    return this.#run({ compile: () => query.compile(this.#dialect.db) });
  }
}
