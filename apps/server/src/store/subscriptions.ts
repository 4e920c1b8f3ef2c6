import { sql, type UpdateQueryBuilder, type UpdateResult } from "kysely";
import type { Run } from "./erasure.ts";
import type { Dialect, Tables } from "./schema.ts";

/** A person at a table. */
export interface Subscriber {
  readonly code: string;
  readonly tokenHash: string;
}

/** A notification that one process has taken on to send. The store looks inside neither `data` nor `message`. */
export interface Delivery {
  readonly code: string;
  readonly id: string;
  readonly seq: number;
  readonly data: string;
  readonly message: string;
  /** This one included. */
  readonly tries: number;
}

/** Browsers' push subscriptions. Each holds at most one waiting notification, which a later one replaces. */
export class Subscriptions {
  readonly #dialect: Dialect;
  readonly #run: Run;

  constructor(dialect: Dialect, run: Run) {
    this.#dialect = dialect;
    this.#run = run;
  }

  /** The keys that were stored first, by whichever process. `make` is called only if there are none. */
  async serverKeys(make: () => string): Promise<string> {
    const { db, encode } = this.#dialect;
    const [keys] = await this.#run(db.selectFrom("server_keys").select("data").where("name", "=", "vapid"));
    if (keys) return keys.data.toString();
    const made = db.insertInto("server_keys").values({ name: "vapid", data: encode(make()) });
    await this.#run(made.onConflict((conflict) => conflict.doNothing()));
    return this.serverKeys(make);
  }

  /** Adds or renews one, and keeps only the person's latest `most`. */
  async save({ code, tokenHash }: Subscriber, id: string, data: string, most: number): Promise<void> {
    const { db, encode } = this.#dialect;
    const renewed = { data: encode(data), saved_at: Date.now() };
    await this.#run(
      db
        .insertInto("subscriptions")
        .columns(["code", "id", "token_hash", "data", "saved_at", "seq", "tries"])
        // Selected, since the table may have been erased in the meantime.
        .expression(
          sql`SELECT code, ${id}, ${tokenHash}, ${renewed.data}, ${renewed.saved_at}, 0, 0 FROM tables WHERE code = ${code}`,
        )
        .onConflict((conflict) => conflict.columns(["code", "id"]).doUpdateSet(renewed)),
    );
    const others = db
      .selectFrom("subscriptions")
      .select("id")
      .where("code", "=", code)
      .where("token_hash", "=", tokenHash)
      .where("id", "!=", id);
    for (const old of (await this.#run(others.orderBy("saved_at", "desc"))).slice(most - 1))
      await this.remove({ code, tokenHash }, old.id);
  }

  /** Without `id`, all of the person's. */
  async remove({ code, tokenHash }: Subscriber, id?: string): Promise<void> {
    const all = this.#dialect.db
      .deleteFrom("subscriptions")
      .where("code", "=", code)
      .where("token_hash", "=", tokenHash);
    await this.#run(id ? all.where("id", "=", id) : all);
  }

  /** The token hashes of those who have subscribed at a table. */
  async subscribersAt(code: string): Promise<string[]> {
    const rows = await this.#run(
      this.#dialect.db.selectFrom("subscriptions").select("token_hash").where("code", "=", code),
    );
    return rows.map(({ token_hash }) => token_hash);
  }

  /** Has a person told of entry `seq`, unless they have seen it already. */
  async schedule(subscriber: Subscriber, seq: number, message: string, sendAt: number): Promise<void> {
    await this.#run(
      this.#updateFor(subscriber).set({ seq, message, send_at: sendAt, tries: 0 }).where("seq", "<", seq),
    );
  }

  /** A person need not be told of any entry up to `seq`. */
  async cancel(subscriber: Subscriber, seq: number): Promise<void> {
    await this.#run(this.#updateFor(subscriber).set({ seq, send_at: null }).where("seq", "<=", seq));
  }

  /** The most overdue notifications. Each is put off until `retryAt`, as in `SlowTables.claimDue`. */
  async claimDue(now: number, retryAt: number, limit: number): Promise<Delivery[]> {
    const { db } = this.#dialect;
    const due = await this.#run(
      db
        .selectFrom("subscriptions")
        .select(["code", "id", "seq"])
        .where("send_at", "<=", now)
        .orderBy("send_at")
        .limit(limit),
    );
    const claims = due.map((one) =>
      this.#run(
        this.#updateOne(one)
          .set((row) => ({ send_at: retryAt, tries: row("tries", "+", 1) }))
          .where("send_at", "<=", now)
          .returning(["code", "id", "seq", "data", "message", "tries"]),
      ),
    );
    return (await Promise.all(claims))
      .flat()
      .map((row) => ({ ...row, data: row.data.toString(), message: row.message ?? "" }));
  }

  /** Ends a try, and with `retryAt` has it made again. A notification that was cancelled or replaced stays so. */
  async settle(delivery: Delivery, retryAt?: number): Promise<void> {
    await this.#run(
      this.#updateOne(delivery)
        .set({ send_at: retryAt ?? null })
        .where("send_at", "is not", null),
    );
  }

  async drop({ code, id }: Delivery): Promise<void> {
    await this.#run(
      this.#dialect.db.deleteFrom("subscriptions").where("code", "=", code).where("id", "=", id),
    );
  }

  #updateFor({ code, tokenHash }: Subscriber): Update {
    return this.#dialect.db
      .updateTable("subscriptions")
      .where("code", "=", code)
      .where("token_hash", "=", tokenHash);
  }

  #updateOne({ code, id, seq }: Pick<Delivery, "code" | "id" | "seq">): Update {
    return this.#dialect.db
      .updateTable("subscriptions")
      .where("code", "=", code)
      .where("id", "=", id)
      .where("seq", "=", seq);
  }
}

type Update = UpdateQueryBuilder<Tables, "subscriptions", "subscriptions", UpdateResult>;
