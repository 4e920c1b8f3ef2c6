import { once } from "node:events";
import { extname } from "node:path";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { DamagedPage } from "../store.ts";
import { isDamage, isDiskTrouble } from "./damage.ts";
import { openSqliteFile, PRAGMAS } from "./file.ts";
import type { Batch, Outcome, Outcomes, Statement } from "./sqlite-worker.ts";

/** The build puts the worker's script beside this code, as the source does. */
const SCRIPT = new URL(`./sqlite-worker${extname(import.meta.url)}`, import.meta.url);
/** In a larger batch, the waiting requests would survive a garbage collection, and copying them costs more than another sync. */
const LARGEST_BATCH = 64;
/** Once commits hold so many writes on average, they start so far apart, since a sync costs more than a move. */
const CROWDED = { writes: 1.5, gapMs: 4 };
/** The latest commit's weight in that average. */
const LATEST_WEIGHT = 1 / 8;

interface Waiting<Work> {
  readonly work: Work;
  readonly resolve: (rows: unknown[]) => void;
  readonly reject: (error: Error) => void;
}

function settle(waiting: Waiting<unknown>[], outcomes: readonly Outcome[]): void {
  for (const [index, { resolve, reject }] of waiting.splice(0, outcomes.length).entries()) {
    const outcome = outcomes[index] ?? [];
    if (Array.isArray(outcome)) resolve(outcome);
    else reject(isDamage(outcome) ? new DamagedPage() : Object.assign(new Error(), outcome));
  }
}

/** Runs statements on the SQLite thread. Writes that arrive during one commit share the next, and so one sync to disk. */
export class SqliteThread {
  /** Whether the disk has refused a commit since this was last cleared. */
  failing = false;
  readonly #port: MessagePort;
  readonly #exited: Promise<unknown>;
  readonly #writes: Waiting<readonly Statement[]>[] = [];
  readonly #reads: Waiting<Statement>[] = [];
  #busy = false;
  #due = false;
  #usualWrites = 1;
  #committedAt = 0;
  #closing = false;

  /** Throws `StartError`. */
  constructor(path: string) {
    openSqliteFile(path).close();
    const { port1, port2: port } = new MessageChannel();
    const workerData = { path, pragmas: PRAGMAS, port };
    this.#exited = once(new Worker(SCRIPT, { workerData, transferList: [port], execArgv: [] }), "exit");
    this.#port = port1.on("message", (outcomes: Outcomes) => this.#settle(outcomes));
  }

  /** All or nothing. Resolves, once they are durable, to the rows of the last one. An error has SQLite's `errcode`. */
  write(...statements: Statement[]): Promise<unknown[]> {
    return this.#add(this.#writes, statements);
  }

  /** It sees every write that was asked for before it. */
  read(statement: Statement): Promise<unknown[]> {
    return this.#add(this.#reads, statement);
  }

  /** Finishes waiting work first. */
  async close(): Promise<void> {
    this.#closing = true;
    this.#send();
    await this.#exited;
  }

  #add<Work>(queue: Waiting<Work>[], work: Work): Promise<unknown[]> {
    return new Promise((resolve, reject) => {
      if (this.#closing) return reject(new Error("The store is closed."));
      if (queue.push({ work, resolve, reject }) >= LARGEST_BATCH) this.#hurry();
      this.#sendSoon();
    });
  }

  #sendSoon(): void {
    if (this.#busy || this.#due) return;
    this.#due = true;
    const send = (): void => {
      this.#due = false;
      this.#send();
    };
    const wait = this.#gapLeft();
    if (wait >= 1) setTimeout(send, wait);
    else setImmediate(send);
  }

  #gapLeft(): number {
    const crowded = this.#usualWrites > CROWDED.writes && this.#writes.length < LARGEST_BATCH;
    return crowded && this.#reads.length === 0 ? this.#committedAt + CROWDED.gapMs - performance.now() : 0;
  }

  /** A busy event loop reads a thousand sockets before it looks at the thread again. */
  #hurry(): void {
    const finished = receiveMessageOnPort(this.#port);
    if (finished) this.#settle(finished.message);
    else this.#send();
  }

  #settle({ writes, reads }: Outcomes): void {
    this.failing ||= writes.some(isDiskTrouble);
    settle(this.#writes, writes);
    settle(this.#reads, reads);
    this.#busy = false;
    if (this.#gapLeft() >= 1) this.#sendSoon();
    else this.#send();
  }

  #send(): void {
    if (this.#busy) return;
    const writes = this.#writes.map(({ work }) => work);
    const reads = this.#reads.slice(0, LARGEST_BATCH).map(({ work }) => work);
    const idle = writes.length + reads.length === 0;
    if (idle && !this.#closing) return;
    this.#busy = true;
    if (writes.length > 0) {
      this.#usualWrites += (writes.length - this.#usualWrites) * LATEST_WEIGHT;
      this.#committedAt = performance.now();
    }
    this.#port.postMessage(idle ? "close" : ({ writes, reads } satisfies Batch));
  }
}
