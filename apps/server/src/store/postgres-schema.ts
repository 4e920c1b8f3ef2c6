import { Client } from "pg";
import { StartError } from "../settings.ts";
import { connectionTo, reasonFor } from "./postgres-pool.ts";

/** Script n takes a database from version n to version n + 1. A released script never changes. */
export const MIGRATIONS: readonly string[] = [
  // Entries are bytes, because text could hold neither NUL nor anything outside the database's encoding.
  `CREATE TABLE tables (
     code text PRIMARY KEY,
     open_seq integer NOT NULL,
     clock bigint NOT NULL DEFAULT 0,
     played boolean NOT NULL DEFAULT false,
     used_at bigint NOT NULL,
     writer uuid NOT NULL
   );
   CREATE INDEX tables_by_use ON tables (played, used_at);
   CREATE TABLE entries (
     code text NOT NULL,
     seq integer NOT NULL,
     data bytea NOT NULL,
     PRIMARY KEY (code, seq)
   );
   CREATE TABLE matches (
     id text PRIMARY KEY,
     code text NOT NULL,
     first_seq integer NOT NULL,
     last_seq integer NOT NULL
   );
   CREATE INDEX matches_by_code ON matches (code);`,
];

const MIGRATION_MS = 600_000;

/** Creates or upgrades the tables in one transaction. Processes that start together take turns. Throws `StartError`. */
export async function migrate(url: string, migrations: readonly string[] = MIGRATIONS): Promise<void> {
  let client: Client | undefined;
  try {
    client = new Client({
      ...connectionTo(url),
      query_timeout: MIGRATION_MS,
      // A process that freezes here must not keep the others from starting.
      idle_in_transaction_session_timeout: 10_000,
    });
    // The statement in hand fails with the same error.
    client.on("error", () => {});
    await client.connect();
    await client.query(`
      BEGIN ISOLATION LEVEL READ COMMITTED;
      SELECT pg_advisory_xact_lock(hashtext('matchtable migrations'));
      CREATE TABLE IF NOT EXISTS migrations (version integer PRIMARY KEY)`);
    const { rows } = await client.query("SELECT coalesce(max(version), 0) AS version FROM migrations");
    const found: number = rows[0].version;
    if (found > migrations.length)
      throw new Error("the database was written by a newer release of Matchtable");
    for (const [index, script] of migrations.slice(found).entries()) {
      await client.query(script);
      await client.query("INSERT INTO migrations VALUES ($1)", [found + index + 1]);
    }
    await client.query("COMMIT");
  } catch (error) {
    throw new StartError(`DATABASE_URL: Cannot use PostgreSQL: ${reasonFor(error)}.`);
  } finally {
    void client?.end();
  }
}
