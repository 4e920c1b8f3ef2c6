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
  };
  entries: { code: string; seq: number; data: StoredText };
  packs: { hash: string; data: StoredText };
  /** A pack is deleted with the last table that used it. */
  pack_uses: { code: string; hash: string };
  checkpoints: { code: string; seq: number; build: string; step: number; data: StoredText };
  matches: {
    id: string;
    code: string;
    first_seq: number;
    last_seq: number;
    finished_at: BigNumber | null;
    summary: StoredText | null;
  };
}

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
