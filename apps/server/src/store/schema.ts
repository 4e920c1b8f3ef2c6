import {
  type DialectAdapter,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresQueryCompiler,
  type QueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";

/** Text that PostgreSQL keeps as bytes, since its own could hold neither NUL nor anything outside its encoding. */
export type StoredText = string | Buffer;
/** pg gives a bigint as a string. */
type BigNumber = number | string;

export interface Tables {
  tables: {
    code: string;
    open_seq: number;
    clock: BigNumber;
    played: number | boolean;
    used_at: BigNumber;
    creation_key: string | null;
    /** These two are a slow table's. See `SlowRow`. */
    wake_at: BigNumber | null;
    slow_summary: StoredText | null;
  };
  /** A seat's browsers, each with the notification that is waiting for it, if `send_at` is set. */
  subscriptions: {
    code: string;
    id: string;
    token_hash: string;
    data: StoredText;
    saved_at: BigNumber;
    /** The latest entry that this browser has been, or need not be, told of. */
    seq: number;
    message: string | null;
    send_at: BigNumber | null;
    tries: number;
  };
  server_keys: { name: string; data: StoredText };
  entries: { code: string; seq: number; data: StoredText };
  packs: { hash: string; data: StoredText };
  /** A pack is deleted with the last table that used it. */
  pack_uses: { code: string; hash: string };
  checkpoints: { code: string; seq: number; build: string; step: number; data: StoredText };
  listings: {
    code: string;
    seq: number;
    listed_at: BigNumber;
    status: string;
    names: StoredText;
    data: StoredText;
  };
  /** Tables that have been removed, and whose traces may not all have gone. */
  erasures: { code: string };
  matches: {
    id: string;
    code: string;
    first_seq: number;
    last_seq: number;
    finished_at: BigNumber | null;
    summary: StoredText | null;
  };
}

/** Those that `Erasure` sees to by name, and the one that holds nothing of any table. */
const ERASED_APART = ["tables", "packs", "erasures", "server_keys"] as const;

/**
 * Every other table of the schema, in the order of erasing, with the column that tells one code's rows apart and how
 * many to delete in one statement. A table that is missing here does not compile.
 */
export const ERASED_BY_CODE: {
  readonly [Name in Exclude<keyof Tables, (typeof ERASED_APART)[number]>]: {
    readonly key: keyof Tables[Name];
    readonly atOnce: number;
  };
} = {
  subscriptions: { key: "id", atOnce: 100 },
  matches: { key: "id", atOnce: 100 },
  listings: { key: "seq", atOnce: 2 },
  pack_uses: { key: "hash", atOnce: 100 },
  checkpoints: { key: "seq", atOnce: 4 },
  entries: { key: "seq", atOnce: 100 },
};

/** A test holds this to what the migrations make. */
export const TABLE_NAMES: readonly string[] = [...ERASED_APART, ...Object.keys(ERASED_BY_CODE)];

/** All that differs between the two databases' schemas. Kysely only writes the SQL; each store runs it. */
export interface Dialect {
  readonly db: Kysely<Tables>;
  readonly types: {
    readonly big: "integer" | "bigint";
    readonly flag: "integer" | "boolean";
    readonly text: "text" | "bytea";
  };
  /** Whether several processes may use it. */
  readonly shared: boolean;
  encode(text: string): StoredText;
}

function compilerOf(Adapter: new () => DialectAdapter, Compiler: new () => QueryCompiler): Kysely<Tables> {
  return new Kysely({
    dialect: {
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      // Neither of these is ever used.
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

export const SQLITE: Dialect = {
  db: compilerOf(SqliteAdapter, SqliteQueryCompiler),
  types: { big: "integer", flag: "integer", text: "text" },
  shared: false,
  encode: (text) => text,
};

export const POSTGRES: Dialect = {
  db: compilerOf(PostgresAdapter, PostgresQueryCompiler),
  types: { big: "bigint", flag: "boolean", text: "bytea" },
  shared: true,
  encode: (text) => Buffer.from(text),
};
