import { Client } from "pg";
import { StartError } from "../../settings.ts";
import { migrationsFor } from "../migrations.ts";
import { POSTGRES } from "../schema.ts";
import { connectionTo, reasonFor } from "./pool.ts";

export const MIGRATIONS: readonly string[] = migrationsFor(POSTGRES);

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
    // The statement under way fails with the same error.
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
