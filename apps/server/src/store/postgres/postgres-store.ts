import type { CompiledQuery } from "kysely";
import { POSTGRES } from "../schema.ts";
import type { SharedStore } from "../shared-store.ts";
import { SqlStore } from "../sql-store.ts";
import type { Append, Space } from "../store.ts";
import { migrate } from "./migrate.ts";
import { PostgresPool } from "./pool.ts";
import { PostgresWriter } from "./writer.ts";

const READERS = 4;

const SQL = {
  takenOver: "SELECT code FROM tables WHERE code = ANY ($1) AND writer <> $2",
  size: "SELECT pg_database_size(current_database()) AS bytes",
  ping: "SELECT 1",
} as const;

/** Appends have a connection to themselves, so that loading a long log never holds up a move. */
export class PostgresStore extends SqlStore implements SharedStore {
  readonly #readers: PostgresPool;
  readonly #writer: PostgresWriter;
  #pinging: Promise<boolean> | undefined;

  /** Throws `StartError`. */
  static async open(url: string): Promise<PostgresStore> {
    return new PostgresStore(await migrate(url));
  }

  private constructor(url: string) {
    super(POSTGRES);
    this.#readers = new PostgresPool(url, READERS);
    this.#writer = new PostgresWriter(url);
  }

  append(entry: Append): Promise<void> {
    return this.#writer.write(entry);
  }

  touch(code: string, clock: number): Promise<void> {
    return this.#writer.write({ code, clock });
  }

  takeOver(code: string): Promise<void> {
    return this.#writer.write({ code, takesOver: true });
  }

  async takenOver(codes: readonly string[]): Promise<string[]> {
    return (await this.#run("takenOver", codes, this.#writer.id)).map(({ code }) => code);
  }

  /** PostgreSQL keeps a deleted row's bytes until it reuses their space, and that is not ours to hasten. */
  finishErasures(): Promise<boolean> {
    return this.erasure.finish(async () => true);
  }

  async space(): Promise<Space> {
    const [size] = await this.#readers.run<{ bytes: string }>(SQL.size, []);
    return { bytes: Number(size?.bytes) };
  }

  /** Callers share one statement, because anyone may ask for the health check, as often as they like. */
  answers(): Promise<boolean> {
    this.#pinging ??= this.#run("ping")
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        this.#pinging = undefined;
      });
    return this.#pinging;
  }

  async close(): Promise<void> {
    await Promise.all([this.#writer.close(), this.#readers.close()]);
  }

  protected execute({ sql, parameters }: CompiledQuery): Promise<unknown[]> {
    return this.#readers.run(sql, [...parameters]);
  }

  #run(name: keyof typeof SQL, ...values: unknown[]): Promise<{ code: string }[]> {
    return this.#readers.run(SQL[name], values, name);
  }
}
