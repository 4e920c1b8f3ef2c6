import { type Compilable, type SelectQueryBuilder, sql } from "kysely";
import { type Dialect, ERASED_BY_CODE, type Tables } from "./schema.ts";

/** Wall-clock times, in milliseconds. A table last used before its kind's time is deleted. */
export interface Cutoffs {
  readonly lobbies: number;
  readonly played: number;
}

/** How much longer a slow table's lobby is kept, since its people may take days to come. */
const SLOW_LOBBY_MS = 14 * 86_400_000;

export type Run = <Found>(query: Compilable<Found>) => Promise<Found[]>;

/**
 * Deletes tables in statements so small that no move waits for long. A table first leaves `tables`, which puts it out
 * of reach, and its code stays in `erasures` until the last trace has gone, so that a crash cannot leave any.
 */
export class Erasure {
  readonly #db: Dialect["db"];
  readonly #run: Run;

  constructor({ db }: Dialect, run: Run) {
    this.#db = db;
    this.#run = run;
  }

  /** Says whether there was such a table. With `cutoffs`, only if it is still disused. */
  async remove(code: string, cutoffs?: Cutoffs): Promise<boolean> {
    const table = this.#tables(cutoffs).where("code", "=", code);
    const note = this.#db.insertInto("erasures").columns(["code"]).expression(table);
    await this.#run(note.onConflict((conflict) => conflict.doNothing()));
    const gone = this.#db
      .deleteFrom("tables")
      .where("code", "=", code)
      .where((row) => row.exists(table));
    return (await this.#run(gone.returning("code"))).length > 0;
  }

  async expire(cutoffs: Cutoffs, limit: number): Promise<number> {
    const disused = await this.#run(this.#tables(cutoffs).limit(limit));
    const removed = await Promise.all(disused.map(({ code }) => this.remove(code, cutoffs)));
    await this.purge(disused.map(({ code }) => code));
    return removed.filter(Boolean).length;
  }

  /** Deletes all the rows of removed tables. */
  async purge(codes: readonly string[]): Promise<void> {
    const hashes = await Promise.all(codes.map((code) => this.#purgeOne(code)));
    await this.#deleteUnused(hashes.flat());
  }

  /** Completes every erasure that was begun, calling `wipe` once their rows have gone. Says whether it could. */
  async finish(wipe: () => Promise<boolean>): Promise<boolean> {
    const codes = (await this.#run(this.#db.selectFrom("erasures").select("code"))).map(({ code }) => code);
    if (codes.length === 0) return true;
    const purged: string[] = [];
    // One table on a damaged page must not keep the others from going.
    for (const code of codes)
      await this.#purgeOne(code).then(
        () => purged.push(code),
        () => {},
      );
    const packs = this.#db
      .selectFrom("packs")
      .select("hash")
      .where((row) => row.not(row.exists(this.#uses())));
    await this.#deleteUnused((await this.#run(packs)).map(({ hash }) => hash));
    if (!(await wipe())) return false;
    for (let at = 0; at < purged.length; at += 500)
      await this.#run(this.#db.deleteFrom("erasures").where("code", "in", purged.slice(at, at + 500)));
    return purged.length === codes.length;
  }

  /** Gives the packs that it used. */
  async #purgeOne(code: string): Promise<string[]> {
    const db = this.#db;
    const uses = await this.#run(db.selectFrom("pack_uses").select("hash").where("code", "=", code));
    for (const [table, { key, atOnce }] of Object.entries(ERASED_BY_CODE)) {
      const [name, column] = [sql.table(table), sql.ref(key)];
      // From the end, since the first entry keeps the code from being given out. After that it may be a new table's.
      const some = sql`DELETE FROM ${name} WHERE code = ${code} AND NOT EXISTS (SELECT 1 FROM tables WHERE code = ${code})
        AND ${column} IN (SELECT ${column} FROM ${name} WHERE code = ${code} ORDER BY ${column} DESC LIMIT ${atOnce})
        RETURNING code`;
      while ((await this.#run({ compile: () => some.compile(db) })).length === atOnce);
    }
    return uses.map(({ hash }) => hash);
  }

  async #deleteUnused(hashes: readonly string[]): Promise<void> {
    const unused = this.#db.deleteFrom("packs").where((row) => row.not(row.exists(this.#uses())));
    for (const hash of new Set(hashes)) await this.#run(unused.where("hash", "=", hash));
  }

  #uses(): SelectQueryBuilder<Tables, "pack_uses", { code: string }> {
    return this.#db.selectFrom("pack_uses").select("code").where("hash", "=", sql.ref<string>("packs.hash"));
  }

  #tables(cutoffs?: Cutoffs): SelectQueryBuilder<Tables, "tables", { code: string }> {
    const tables = this.#db.selectFrom("tables").select("code");
    if (!cutoffs) return tables;
    const { lobbies, played } = cutoffs;
    const lobby = sql`played = false AND used_at < ${lobbies}
      AND (slow_summary IS NULL OR used_at < ${lobbies - SLOW_LOBBY_MS})`;
    return tables.where(
      sql<boolean>`((${lobby}) OR (played = true AND used_at < ${played} AND wake_at IS NULL))`,
    );
  }
}
