import { type ClientConfig, DatabaseError, Pool, type QueryResultRow } from "pg";
import { StoreUnavailable } from "./shared-store.ts";

const CONNECT_MS = 3000;
/** PostgreSQL gives a statement up after this long. */
const STATEMENT_MS = 2500;
/** We give it up after this long, which is well inside the 8 s that a client waits for its reply. */
const ANSWER_MS = 5000;
/** A statement that PostgreSQL starts within this time has ended, one way or the other, before we give it up. */
export const START_MS = ANSWER_MS - STATEMENT_MS - 500;

export function connectionTo(url: string): ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: "matchtable",
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
  };
}

/** Why PostgreSQL failed, with no part of the address and none of the detail, which may quote a row. */
export function reasonFor(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (!(error instanceof DatabaseError)) return code ? `the connection failed (${code})` : message;
  if (code?.startsWith("28")) return "it refused the user name or password";
  return code === "3D000" ? "it has no such database" : message;
}

/** A few connections, on which every statement is answered or refused within seconds. */
export class PostgresPool {
  readonly #pool: Pool;

  constructor(url: string, size: number) {
    this.#pool = new Pool({
      ...connectionTo(url),
      max: size,
      statement_timeout: STATEMENT_MS,
      query_timeout: ANSWER_MS,
      idleTimeoutMillis: 60_000,
    });
    // The pool has already dropped the idle connection that broke, and the next statement opens another.
    this.#pool.on("error", () => {});
  }

  /** `name` lets each connection plan the statement once. Throws `StoreUnavailable`. */
  async run<Row extends QueryResultRow>(name: string, text: string, values: unknown[]): Promise<Row[]> {
    try {
      return (await this.#pool.query<Row>({ name, text, values })).rows;
    } catch (error) {
      throw new StoreUnavailable(`PostgreSQL failed: ${reasonFor(error)}.`);
    }
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}
