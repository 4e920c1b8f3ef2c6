import { Client, type DatabaseError, escapeIdentifier } from "pg";
import { isUntrusted } from "../../certificates.ts";
import { StartError } from "../../settings.ts";
import { migrationsFor } from "../migrations.ts";
import { POSTGRES } from "../schema.ts";
import { connectionTo, reasonFor } from "./pool.ts";
import { addressesToTry, lacksTls, mayBeTls } from "./tls.ts";

export const MIGRATIONS: readonly string[] = migrationsFor(POSTGRES);

const MIGRATION_MS = 600_000;

export async function connect([address, ...others]: string[]): Promise<{ client: Client; address: string }> {
  const client = new Client({
    ...connectionTo(address as string),
    query_timeout: MIGRATION_MS,
    // A process that freezes here must not keep the others from starting.
    idle_in_transaction_session_timeout: 10_000,
  });
  // The statement under way fails with the same error.
  client.on("error", () => {});
  try {
    await client.connect();
    return { client, address: address as string };
  } catch (error) {
    void client.end();
    if (others.length > 0 && mayBeTls(error)) return connect(others);
    throw error;
  }
}

function remedyFor(error: unknown, client: Client | undefined): string {
  if (lacksTls(error)) return " Turn on its ssl, or set sslmode=prefer.";
  if (isUntrusted(error)) return " Name its authority's file with sslrootcert=FILE, or set sslmode=require.";
  if (!client || (error as DatabaseError).code !== "42501") return "";
  const [user, database] = [client.user, client.database].map((name) => escapeIdentifier(name ?? ""));
  return /schema/.test((error as Error).message)
    ? ` As its owner, run in ${database}: GRANT CREATE ON SCHEMA public TO ${user};`
    : ` Connect as the user who owns Matchtable's tables, or make ${user} their owner.`;
}

/**
 * Creates or upgrades the tables in one transaction, and gives the address by which it got in. Processes that start
 * together take turns. Throws `StartError`.
 */
export async function migrate(url: string, migrations: readonly string[] = MIGRATIONS): Promise<string> {
  let client: Client | undefined;
  try {
    const connected = await connect(addressesToTry(url));
    ({ client } = connected);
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
    return connected.address;
  } catch (error) {
    throw new StartError(
      `DATABASE_URL: Cannot use PostgreSQL: ${reasonFor(error)}.${remedyFor(error, client)}`,
    );
  } finally {
    void client?.end();
  }
}
