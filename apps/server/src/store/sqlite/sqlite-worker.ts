/** The thread that holds the SQLite file, so that waiting for the disk holds up no table. It knows no query itself. */
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { type MessagePort, workerData } from "node:worker_threads";
import { isDamage } from "./damage.ts";
import { SpareBytes } from "./spare-bytes.ts";

export type Statement = readonly [sql: string, ...parameters: SQLInputValue[]];

export interface Batch {
  /** One transaction, in which each list of statements is carried out whole or not at all. */
  readonly writes: readonly (readonly Statement[])[];
  /** These come after the commit. */
  readonly reads: readonly Statement[];
}

/** The rows of the last statement, if it gives any, or why it failed. */
export type Outcome = unknown[] | undefined | { readonly errcode?: number; readonly message: string };

/** `reads` may stop short, and the rest are then to be sent again. */
export type Outcomes = Readonly<Record<keyof Batch, readonly Outcome[]>>;

/** How long reads may keep the next commit waiting. */
const READING_MS = 1;
const MOST_PREPARED = 200;

const port = workerData.port as MessagePort;
const database = new DatabaseSync(workerData.path, { timeout: 100 });
database.exec(workerData.pragmas);
const spare = new SpareBytes(database, workerData.path);
const prepared = new Map<string, { readonly statement: StatementSync; readonly givesRows: boolean }>();

function run([sql, ...parameters]: Statement): Outcome {
  let known = prepared.get(sql);
  if (!known) {
    if (prepared.size === MOST_PREPARED) prepared.clear();
    const statement = database.prepare(sql);
    known = { statement, givesRows: statement.columns().length > 0 };
    prepared.set(sql, known);
  }
  if (known.givesRows) return known.statement.all(...parameters);
  known.statement.run(...parameters);
  return undefined;
}

function failure(error: unknown): Outcome {
  const { errcode, message } = error as { errcode?: number; message: string };
  return { errcode, message };
}

function write(statements: readonly Statement[]): Outcome {
  const several = statements.length > 1;
  if (several) run(["SAVEPOINT several"]);
  let outcome: Outcome;
  try {
    for (const statement of statements) outcome = run(statement);
  } catch (error) {
    // After some failures SQLite has rolled the whole transaction back by itself.
    if (!database.isTransaction || isDamage(error)) throw error;
    if (several) run(["ROLLBACK TO several"]);
    outcome = failure(error);
  }
  if (several) run(["RELEASE several"]);
  return outcome;
}

function commit(writes: Batch["writes"]): Outcome[] {
  if (writes.length === 0) return [];
  try {
    run(["BEGIN IMMEDIATE"]);
    const outcomes = writes.map(write);
    run(["COMMIT"]);
    return outcomes;
  } catch (error) {
    if (database.isTransaction) database.exec("ROLLBACK");
    // A damaged page spoils its whole transaction, so the others are tried without it.
    if (isDamage(error) && writes.length > 1) return writes.flatMap((alone) => commit([alone]));
    return writes.map(() => failure(error));
  }
}

function read(reads: Batch["reads"]): Outcome[] {
  const until = performance.now() + READING_MS;
  const outcomes: Outcome[] = [];
  for (const statement of reads) {
    try {
      const [sql, page] = statement;
      outcomes.push(sql === "clear from page" ? [spare.clearFrom(page as number)] : run(statement));
    } catch (error) {
      outcomes.push(failure(error));
    }
    if (performance.now() > until) break;
  }
  return outcomes;
}

port.on("message", (batch: Batch | "close") => {
  if (batch === "close") {
    database.close();
    spare.close();
    port.close();
  } else {
    port.postMessage({ writes: commit(batch.writes), reads: read(batch.reads) } satisfies Outcomes);
  }
});
