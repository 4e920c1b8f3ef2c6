import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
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

export const SQLITE: Dialect = {
  db: new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  }),
  types: { big: "integer", flag: "integer", text: "text" },
  shared: false,
  encode: (text) => text,
};

export const POSTGRES: Dialect = {
  db: new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  }),
  types: { big: "bigint", flag: "boolean", text: "bytea" },
  shared: true,
  encode: (text) => Buffer.from(text),
};
