import type { Run } from "./erasure.ts";
import type { Dialect } from "./schema.ts";

/** What lets a slow table wait without a room. It is stored with each entry, and is empty for a live table. */
export interface SlowRow {
  /** The wall-clock time at which the table next does something by itself. Until then it does not expire. */
  readonly wakeAt?: number;
  /** The store does not look inside. */
  readonly summary?: string;
}

/** The slow tables that are due, and how the others stand. */
export class SlowTables {
  readonly #db: Dialect["db"];
  readonly #run: Run;

  constructor({ db }: Dialect, run: Run) {
    this.#db = db;
    this.#run = run;
  }

  /**
   * The codes of the most overdue tables. Each is put off until `retryAt`, so that no other process takes it, and so
   * that it comes up again if this one dies.
   */
  async claimDue(now: number, retryAt: number, limit: number): Promise<string[]> {
    const due = await this.#run(
      this.#db
        .selectFrom("tables")
        .select("code")
        .where("wake_at", "<=", now)
        .orderBy("wake_at")
        .limit(limit),
    );
    const claims = due.map(({ code }) =>
      this.#run(
        this.#db
          .updateTable("tables")
          .set({ wake_at: retryAt })
          .where("code", "=", code)
          .where("wake_at", "<=", now)
          .returning("code"),
      ),
    );
    return (await Promise.all(claims)).flat().map(({ code }) => code);
  }

  async putOff(code: string, until: number): Promise<void> {
    await this.#run(
      this.#db
        .updateTable("tables")
        .set({ wake_at: until })
        .where("code", "=", code)
        .where("wake_at", "is not", null),
    );
  }

  async summaryOf(code: string): Promise<string | undefined> {
    const [table] = await this.#run(
      this.#db.selectFrom("tables").select("slow_summary").where("code", "=", code),
    );
    return table?.slow_summary?.toString();
  }
}
