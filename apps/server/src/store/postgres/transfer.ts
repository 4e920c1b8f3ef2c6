/** Between PostgreSQL and an SQLite file. The tables and columns are read from the file, so none can be left out. */
import { randomUUID } from "node:crypto";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import type { Client } from "pg";
import { StartError } from "../../settings.ts";
import { migrationsFor } from "../migrations.ts";
import { SQLITE } from "../schema.ts";
import { connect, migrate } from "./migrate.ts";
import { addressesToTry } from "./tls.ts";

const BATCH = { rows: 2000, bytes: 4_000_000 };

function columnsByTable(file: DatabaseSync): [string, string[]][] {
  const namesFrom = (sql: string): string[] =>
    file
      .prepare(sql)
      .all()
      .map(({ name }) => String(name));
  return namesFrom("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'").map(
    (table) => [table, namesFrom(`PRAGMA table_info(${table})`)],
  );
}

async function withBoth(
  url: string,
  path: string,
  work: (client: Client, file: DatabaseSync) => Promise<void>,
): Promise<void> {
  const { client } = await connect(addressesToTry(url));
  const file = new DatabaseSync(path);
  try {
    await work(client, file);
  } finally {
    file.close();
    await client.end();
  }
}

function forSqlite(value: unknown): SQLInputValue {
  if (typeof value === "boolean") return Number(value);
  return Buffer.isBuffer(value) ? value.toString() : (value as SQLInputValue);
}

/** Writes one moment of the database to an empty file, at whichever version it has. */
export function copyOut(url: string, path: string, signal?: AbortSignal): Promise<void> {
  return withBoth(url, path, async (client, file) => {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    const { version } = (await client.query("SELECT max(version) AS version FROM migrations")).rows[0];
    const migrations = migrationsFor(SQLITE);
    if (version > migrations.length) throw new Error("it was written by a newer release of Matchtable");
    file.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN;
      ${migrations.slice(0, version).join(";")}; PRAGMA user_version = ${version}`);
    for (const [table, columns] of columnsByTable(file)) {
      const insert = file.prepare(`INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`);
      await client.query(`DECLARE copied CURSOR FOR SELECT ${columns} FROM ${table}`);
      // This may be a server's main thread, and a pack may be megabytes.
      const next = { text: `FETCH ${table === "packs" ? 1 : 200} FROM copied`, rowMode: "array" } as const;
      for (let { rows } = await client.query(next); rows.length > 0; { rows } = await client.query(next)) {
        signal?.throwIfAborted();
        for (const row of rows) insert.run(...row.map(forSqlite));
      }
      await client.query("CLOSE copied");
    }
    file.exec("COMMIT");
  });
}

function* batchesOf(file: DatabaseSync, table: string): Generator<Record<string, unknown>[]> {
  let rows: Record<string, unknown>[] = [];
  let bytes = 0;
  for (const row of file.prepare(`SELECT * FROM ${table}`).iterate()) {
    bytes += String(row.data).length;
    if (rows.push(row) < BATCH.rows && bytes < BATCH.bytes) continue;
    yield rows;
    [rows, bytes] = [[], 0];
  }
  yield rows;
}

/** Copies a file of this release's version into a database that has no tables, all or nothing. Throws `StartError`. */
export async function copyIn(path: string, url: string, signal?: AbortSignal): Promise<void> {
  await migrate(url);
  await withBoth(url, path, async (client, file) => {
    await client.query("BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0; LOCK TABLE tables");
    if ((await client.query("SELECT FROM tables LIMIT 1")).rowCount)
      throw new StartError("DATABASE_URL: That database already holds tables. Restore into a new one.");
    // A server may have made keys here already, and the backup's subscriptions work only with its own.
    await client.query("DELETE FROM server_keys");
    // No process has this id, so each table goes to the first that asks for it.
    const extra: Record<string, unknown> = { writer: randomUUID() };
    for (const [table] of columnsByTable(file)) {
      const { rows: columns } = await client.query<{ name: string; type: string }>(
        `SELECT attname AS name, atttypid::regtype::text AS type FROM pg_attribute
         WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped`,
        [table],
      );
      const arrays = columns.map(({ type }, index) => `$${index + 1}::${type}[]`);
      const insert = `INSERT INTO ${table} (${columns.map(({ name }) => name)}) SELECT * FROM unnest(${arrays})`;
      for (const rows of batchesOf(file, table)) {
        signal?.throwIfAborted();
        const values = columns.map(({ name, type }) =>
          rows.map(({ [name]: value = extra[name] }) =>
            type === "bytea" && typeof value === "string" ? Buffer.from(value) : value,
          ),
        );
        await client.query(insert, values);
      }
    }
    await client.query("COMMIT");
  });
}
