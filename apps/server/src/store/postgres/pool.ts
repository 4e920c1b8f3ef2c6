import { type ClientConfig, DatabaseError, Pool, type PoolClient, type QueryResultRow } from "pg";
import { StoreUnavailable } from "../shared-store.ts";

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
  if (code === "ENOENT")
    return `there is no file ${(error as NodeJS.ErrnoException).path ?? "for its socket"}`;
  if (!(error instanceof DatabaseError)) return code ? `the connection failed (${code})` : message;
  if (message.includes("pg_hba.conf"))
    return "its pg_hba.conf does not admit this user from here with this sslmode";
  if (code?.startsWith("28")) return "it refused the user name or password";
  return code === "3D000" ? "it has no such database" : message;
}

/** Unlike pg's own timeout, this reads the socket first: a process that was frozen may have its answer waiting. */
function inTime<Answer>(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => setImmediate(reject, new Error("it did not answer in time")), ANSWER_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A few connections, on which every statement is answered or refused within seconds. */
export class PostgresPool {
  readonly #pool: Pool;

  constructor(url: string, size: number) {
    this.#pool = new Pool({
      ...connectionTo(url),
      max: size,
      statement_timeout: STATEMENT_MS,
      // Every statement has its index. A plan made while the tables were small would go on scanning them whole.
      options: "-c enable_seqscan=off",
      idleTimeoutMillis: 60_000,
    });
    // A connection that breaks fails its statement and leaves the pool. The next statement opens another.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  /** `name` lets each connection plan the statement once. Throws `StoreUnavailable`. */
  async run<Row extends QueryResultRow>(text: string, values: unknown[], name?: string): Promise<Row[]> {
    let client: PoolClient | undefined;
    try {
      client = await this.#pool.connect();
      const { rows } = await inTime(client.query<Row>({ name, text, values }));
      client.release();
      return rows;
    } catch (error) {
      client?.release(true);
      throw new StoreUnavailable(`PostgreSQL failed: ${reasonFor(error)}.`);
    }
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}
