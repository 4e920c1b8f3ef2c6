import type { Compilable, CompiledQuery } from "kysely";
import type { Dialect } from "./schema.ts";
import type { FinishedMatch, StoredLog } from "./store.ts";

/** The queries that SQLite and PostgreSQL share. Each store appends and expires in its own way, since they lock differently. */
export abstract class SqlStore {
  readonly #dialect: Dialect;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  protected abstract execute(query: CompiledQuery): Promise<unknown[]>;

  async load(code: string): Promise<StoredLog | undefined> {
    const { db } = this.#dialect;
    const [table] = await this.#run(
      db.selectFrom("tables").select(["clock", "open_seq"]).where("code", "=", code),
    );
    return table && { code, clock: Number(table.clock), rows: await this.#rows(code, table.open_seq) };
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

  async matchesOf(code: string): Promise<FinishedMatch[]> {
    const { db } = this.#dialect;
    const matches = await this.#run(
      db
        .selectFrom("matches")
        .select(["id", "finished_at", "summary"])
        .where("code", "=", code)
        .orderBy("last_seq"),
    );
    return matches.map(({ id, finished_at, summary }) => ({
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

  async #rows(code: string, first: number, last = 2 ** 31 - 1): Promise<StoredLog["rows"]> {
    const rows = await this.#run(
      this.#dialect.db
        .selectFrom("entries")
        .select(["seq", "data"])
        .where("code", "=", code)
        .where((row) => row.between("seq", first, last))
        .orderBy("seq"),
    );
    return rows.map(({ seq, data }) => ({ seq, data: data.toString() }));
  }

  #run<Row>(query: Compilable<Row>): Promise<Row[]> {
    return this.execute(query.compile()) as Promise<Row[]>;
  }
}
