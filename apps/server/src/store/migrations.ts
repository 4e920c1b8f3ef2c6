import { type ColumnDefinitionBuilder, type Compilable, type CreateTableBuilder, sql } from "kysely";
import type { Dialect } from "./schema.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

function table({ db, shared }: Dialect, name: string): CreateTableBuilder<string> {
  const created = db.schema.createTable(name);
  return shared ? created : created.modifyEnd(sql`STRICT, WITHOUT ROWID`);
}

/**
 * Migration n takes a store from version n to version n + 1. A released one never changes. In a cluster, processes
 * of the release before go on writing during an upgrade, so a new column must be optional.
 */
const MIGRATIONS: readonly ((dialect: Dialect) => Compilable[])[] = [
  (dialect) => {
    const { db, types, shared } = dialect;
    const tables = table(dialect, "tables")
      .addColumn("code", "text", key)
      .addColumn("open_seq", "integer", required)
      .addColumn("clock", types.big, (column) => column.notNull().defaultTo(0))
      .addColumn("played", types.flag, (column) => column.notNull().defaultTo(false))
      .addColumn("used_at", types.big, required);
    return [
      shared ? tables.addColumn("writer", "uuid", required) : tables,
      db.schema.createIndex("tables_by_use").on("tables").columns(["played", "used_at"]),
      table(dialect, "entries")
        .addColumn("code", "text", required)
        .addColumn("seq", "integer", required)
        .addColumn("data", types.text, required)
        .addPrimaryKeyConstraint("entries_pkey", ["code", "seq"]),
      table(dialect, "matches")
        .addColumn("id", "text", key)
        .addColumn("code", "text", required)
        .addColumn("first_seq", "integer", required)
        .addColumn("last_seq", "integer", required),
      db.schema.createIndex("matches_by_code").on("matches").column("code"),
    ];
  },
  ({ db, types }) => [
    db.schema.alterTable("matches").addColumn("finished_at", types.big),
    db.schema.alterTable("matches").addColumn("summary", types.text),
    db.schema
      .createIndex("matches_unsummarised")
      .on("matches")
      .column("id")
      .where(sql.ref("summary"), "is", null),
  ],
  ({ db }) => [
    db.schema.alterTable("tables").addColumn("creation_key", "text"),
    db.schema
      .createIndex("tables_by_creation_key")
      .on("tables")
      .column("creation_key")
      .where("creation_key", "is not", null),
  ],
  (dialect) => {
    const { db, types } = dialect;
    return [
      // These two have row ids in SQLite, which would otherwise read a large value to compare the key beside it.
      db.schema.createTable("packs").addColumn("hash", "text", key).addColumn("data", types.text, required),
      db.schema
        .createTable("checkpoints")
        .addColumn("code", "text", required)
        .addColumn("seq", "integer", required)
        .addColumn("build", "text", required)
        .addColumn("step", "integer", required)
        .addColumn("data", types.text, required)
        .addPrimaryKeyConstraint("checkpoints_pkey", ["code", "seq"]),
      table(dialect, "pack_uses")
        .addColumn("code", "text", required)
        .addColumn("hash", "text", (column) =>
          // A pack that another process has just begun to use refuses to be deleted.
          column.notNull().references("packs.hash").modifyEnd(sql`DEFERRABLE INITIALLY DEFERRED`),
        )
        .addPrimaryKeyConstraint("pack_uses_pkey", ["code", "hash"]),
      db.schema.createIndex("pack_uses_by_hash").on("pack_uses").column("hash"),
    ];
  },
  (dialect) => {
    const { db, types } = dialect;
    return [
      table(dialect, "erasures").addColumn("code", "text", key),
      table(dialect, "listings")
        .addColumn("code", "text", key)
        .addColumn("seq", "integer", required)
        .addColumn("listed_at", types.big, required)
        .addColumn("status", "text", required)
        .addColumn("names", types.text, required)
        .addColumn("data", types.text, required),
      db.schema.createIndex("tables_by_last_use").on("tables").columns(["used_at", "code"]),
    ];
  },
  (dialect) => {
    const { db, types } = dialect;
    return [
      db.schema.alterTable("tables").addColumn("wake_at", types.big),
      db.schema.alterTable("tables").addColumn("slow_summary", types.text),
      db.schema.createIndex("tables_by_wake").on("tables").column("wake_at").where("wake_at", "is not", null),
      table(dialect, "server_keys").addColumn("name", "text", key).addColumn("data", types.text, required),
      table(dialect, "subscriptions")
        .addColumn("code", "text", required)
        .addColumn("id", "text", required)
        .addColumn("token_hash", "text", required)
        .addColumn("data", types.text, required)
        .addColumn("saved_at", types.big, required)
        .addColumn("seq", "integer", required)
        .addColumn("message", "text")
        .addColumn("send_at", types.big)
        .addColumn("tries", "integer", required)
        .addPrimaryKeyConstraint("subscriptions_pkey", ["code", "id"]),
      db.schema
        .createIndex("subscriptions_by_send")
        .on("subscriptions")
        .column("send_at")
        .where("send_at", "is not", null),
    ];
  },
  ({ db }) => [
    db.schema.createIndex("matches_in_order").on("matches").columns(["code", "last_seq"]),
    db.schema.dropIndex("matches_by_code"),
  ],
];

/** Each migration as one script of SQL. */
export function migrationsFor(dialect: Dialect): string[] {
  return MIGRATIONS.map((migration) =>
    migration(dialect)
      .map((statement) => statement.compile().sql)
      .join(";"),
  );
}
