import { type Compilable, type CompiledQuery, type SelectQueryBuilder, sql } from "kysely";
import { Erasure } from "./erasure.ts";
import { Listings } from "./listings.ts";
import type { Dialect, Tables } from "./schema.ts";
import { SlowTables } from "./slow-tables.ts";
import type { Checkpoint, CheckpointKey, FinishedMatch, Row, StoredLog } from "./store.ts";
import { Subscriptions } from "./subscriptions.ts";

const LARGEST_INTEGER = 2 ** 31 - 1;
/** A long log is read in parts, so that neither the database nor the main thread is held for long. */
const ROWS_AT_ONCE = 500;

/** The queries that SQLite and PostgreSQL share. Each store appends in its own way, since they lock differently. */
export abstract class SqlStore {
  readonly erasure: Erasure;
  readonly listings: Listings;
  readonly slowTables: SlowTables;
  readonly subscriptions: Subscriptions;
  readonly #dialect: Dialect;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
    this.erasure = new Erasure(dialect, (query) => this.#run(query));
    this.listings = new Listings(dialect, (query) => this.#run(query));
    this.slowTables = new SlowTables(dialect, (query) => this.#run(query));
    this.subscriptions = new Subscriptions(dialect, (query) => this.#run(query));
  }

  protected abstract execute(query: CompiledQuery): Promise<unknown[]>;

  async load(code: string, after?: number, limit?: number): Promise<StoredLog | undefined> {
    const { db } = this.#dialect;
    const [table] = await this.#run(
      db.selectFrom("tables").select(["clock", "open_seq"]).where("code", "=", code),
    );
    if (!table) return undefined;
    const first = after === undefined ? table.open_seq : after + 1;
    return { code, clock: Number(table.clock), rows: await this.#rows(code, first, LARGEST_INTEGER, limit) };
  }

  async usePack(code: string, hash: string, data: () => string | Promise<string>): Promise<void> {
    const { db, encode } = this.#dialect;
    const [known] = await this.#run(db.selectFrom("packs").select("hash").where("hash", "=", hash));
    if (!known) {
      const pack = db.insertInto("packs").values({ hash, data: encode(await data()) });
      await this.#run(pack.onConflict((conflict) => conflict.doNothing()));
    }
    // Selected, since expiry may have deleted the pack in the meantime.
    const [used] = await this.#run(
      db
        .insertInto("pack_uses")
        .columns(["code", "hash"])
        .expression((query) =>
          query
            .selectFrom("packs")
            .select([query.cast(query.val(code), "text").as("code"), "hash"])
            .where("hash", "=", hash),
        )
        .onConflict((conflict) => conflict.columns(["code", "hash"]).doUpdateSet({ hash }))
        .returning("hash"),
    );
    if (!used) await this.usePack(code, hash, data);
  }

  async loadPack(hash: string): Promise<string | undefined> {
    const [pack] = await this.#run(
      this.#dialect.db.selectFrom("packs").select("data").where("hash", "=", hash),
    );
    return pack?.data.toString();
  }

  async saveCheckpoint({ build, code }: CheckpointKey, { seq, step, data }: Checkpoint): Promise<void> {
    const { db, encode } = this.#dialect;
    await this.#run(
      db
        .deleteFrom("checkpoints")
        .where("code", "=", code)
        .where((row) => row.or([row("build", "!=", build), row("seq", "<", this.#openSeq(code))])),
    );
    await this.#run(
      db
        .insertInto("checkpoints")
        .columns(["code", "seq", "build", "step", "data"])
        // Selected, since the table may have been erased in the meantime.
        .expression(
          sql`SELECT code, ${seq}, ${build}, ${step}, ${encode(data)} FROM tables WHERE code = ${code}`,
        )
        .onConflict((conflict) => conflict.doNothing()),
    );
  }

  async loadCheckpoint(
    { build, code }: CheckpointKey,
    step = LARGEST_INTEGER,
  ): Promise<Checkpoint | undefined> {
    const [found] = await this.#run(
      this.#dialect.db
        .selectFrom("checkpoints")
        .select(["seq", "step", "data"])
        .where("code", "=", code)
        .where("seq", ">=", this.#openSeq(code))
        .where("build", "=", build)
        .where("step", "<=", step)
        .orderBy("seq", "desc")
        .limit(1),
    );
    return found && { ...found, data: found.data.toString() };
  }

  async hasMatch(replayId: string): Promise<boolean> {
    const found = await this.#run(
      this.#dialect.db.selectFrom("matches").select("id").where("id", "=", replayId),
    );
    return found.length > 0;
  }

  async loadMatch(replayId: string): Promise<StoredLog | undefined> {
    const { db } = this.#dialect;
    const [match] = await this.#run(
      db.selectFrom("matches").select(["code", "first_seq", "last_seq"]).where("id", "=", replayId),
    );
    return (
      match && {
        code: match.code,
        clock: 0,
        rows: await this.#rows(match.code, match.first_seq, match.last_seq),
      }
    );
  }

  async noteCreation(keyHash: string, code: string): Promise<void> {
    const tables = this.#dialect.db.updateTable("tables");
    await Promise.all([
      this.#run(
        tables.set({ creation_key: null }).where("creation_key", "=", keyHash).where("code", "!=", code),
      ),
      this.#run(tables.set({ creation_key: keyHash }).where("code", "=", code)),
    ]);
  }

  async createdWith(keyHash: string): Promise<string | undefined> {
    const { db } = this.#dialect;
    const [table] = await this.#run(
      db.selectFrom("tables").select("code").where("creation_key", "=", keyHash),
    );
    return table?.code;
  }

  async matchesOf(code: string, latest = LARGEST_INTEGER): Promise<FinishedMatch[]> {
    const matches: Omit<Tables["matches"], "code" | "first_seq">[] = [];
    for (let more = true; more && matches.length < latest; ) {
      const part = await this.#run(
        this.#dialect.db
          .selectFrom("matches")
          .select(["id", "last_seq", "finished_at", "summary"])
          .where("code", "=", code)
          .where("last_seq", "<", matches.at(-1)?.last_seq ?? LARGEST_INTEGER)
          .orderBy("last_seq", "desc")
          .limit(Math.min(ROWS_AT_ONCE, latest - matches.length)),
      );
      matches.push(...part);
      more = part.length === ROWS_AT_ONCE;
    }
    return matches.reverse().map(({ id, finished_at, summary }) => ({
      replayId: id,
      finishedAt: finished_at === null ? undefined : Number(finished_at),
      summary: summary?.toString(),
    }));
  }

  async unsummarised(after: string, limit: number): Promise<string[]> {
    const { db } = this.#dialect;
    const matches = await this.#run(
      db
        .selectFrom("matches")
        .select("id")
        .where("summary", "is", null)
        .where("id", ">", after)
        .orderBy("id")
        .limit(limit),
    );
    return matches.map(({ id }) => id);
  }

  async summarise(replayId: string, summary: string): Promise<void> {
    const { db, encode } = this.#dialect;
    await this.#run(
      db
        .updateTable("matches")
        .set({ summary: encode(summary) })
        .where("id", "=", replayId),
    );
  }

  #openSeq(code: string): SelectQueryBuilder<Tables, "tables", { open_seq: number }> {
    return this.#dialect.db.selectFrom("tables").select("open_seq").where("code", "=", code);
  }

  async #rows(code: string, first: number, last: number, limit = LARGEST_INTEGER): Promise<Row[]> {
    const rows: Row[] = [];
    for (let from = first; rows.length < limit; ) {
      const part = await this.#run(
        this.#dialect.db
          .selectFrom("entries")
          .select(["seq", "data"])
          .where("code", "=", code)
          .where((row) => row.between("seq", from, last))
          .orderBy("seq")
          .limit(Math.min(ROWS_AT_ONCE, limit - rows.length)),
      );
      for (const { seq, data } of part) rows.push({ seq, data: data.toString() });
      if (part.length < ROWS_AT_ONCE) break;
      from = (rows.at(-1) as Row).seq + 1;
    }
    return rows;
  }

  #run<Found>(query: Compilable<Found>): Promise<Found[]> {
    return this.execute(query.compile()) as Promise<Found[]>;
  }
}
