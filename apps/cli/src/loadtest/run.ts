import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { endChild, startChild } from "./children.ts";
import { Ledger } from "./ledger.ts";
import { GRACE_MS, type Plan, shareOf } from "./plan.ts";
import type { Moment, Report } from "./report.ts";
import { readServer } from "./server-watch.ts";
import type { News, Order } from "./worker.ts";

const MOMENT_MS = 1000;
/** How much longer than its ramp the seating may take before the measurement starts regardless. */
const SEATING_PATIENCE_MS = 120_000;
const WORKER_PATIENCE_MS = GRACE_MS + 10_000;

/** The parent's side of one worker process. Its promises also resolve if the process ends. */
class Worker {
  readonly seated: Promise<void>;
  readonly stopped: Promise<void>;
  readonly #child: ChildProcess = startChild("worker");
  readonly #listening: Promise<void>;

  constructor(plan: Plan, index: number, ledger: Ledger, interrupt: AbortSignal) {
    this.#listening = this.#hear("listening");
    this.seated = this.#hear("seated");
    this.stopped = this.#hear("stopped");
    let finished = false;
    this.#child.on("message", (news: News) => {
      if (news.type !== "listening") ledger.add(index, news.tally);
      finished ||= news.type === "stopped";
    });
    this.#child.once("exit", () => {
      // Ctrl-C ends a worker that is still loading.
      if (!finished && !interrupt.aborted) ledger.error("worker-failed");
    });
    this.order({ type: "seat", plan: shareOf(plan, index) });
  }

  order(order: Order): void {
    void this.#listening.then(() => this.#child.send(order));
  }

  end(): Promise<void> {
    return endChild(this.#child, GRACE_MS);
  }

  #hear(type: News["type"]): Promise<void> {
    return new Promise((resolve) => {
      this.#child.on("message", (news: News) => news.type === type && resolve());
      this.#child.once("exit", () => resolve());
    });
  }
}

/** Waits for `event`, for at most `ms`, and says whether it came. */
async function within(ms: number, event: Promise<unknown>): Promise<boolean> {
  const over = new AbortController();
  const timeUp = sleep(Math.max(0, ms), false, { signal: over.signal });
  return Promise.race([event.then(() => true), timeUp]).finally(() => over.abort());
}

/** Carries out a plan. It ends by itself whatever the server does, and early at `interrupt`. */
export async function runLoad(
  plan: Plan,
  interrupt: AbortSignal,
  onMoment: (moment: Moment) => void,
): Promise<Report> {
  const ledger = new Ledger(plan);
  const interrupted = new Promise((resolve) => {
    if (interrupt.aborted) resolve(undefined);
    interrupt.addEventListener("abort", resolve);
  });
  const workers = Array.from(
    { length: plan.processes },
    (_, index) => new Worker(plan, index, ledger, interrupt),
  );
  const allStopped = Promise.all(workers.map(({ stopped }) => stopped));

  /** Marks a moment every second until `event`, for at most `ms`. `atEnd` does not wait for the server's reading. */
  async function watch(
    measured: boolean,
    ms: number,
    event: Promise<unknown>,
    atEnd?: () => void,
  ): Promise<void> {
    const ended = within(ms, Promise.race([event, interrupted])).then(atEnd);
    for (let last = false; !last; ) {
      // The last moment may run long, since a sliver of a second would chart as a spike.
      const left = ms - (performance.now() - began);
      last = await within(left < MOMENT_MS * 1.5 ? left + MOMENT_MS : MOMENT_MS, ended);
      onMoment(ledger.mark(measured, await readServer(plan.url, plan.adminToken)));
    }
  }

  let began = performance.now();
  let seconds = 0;
  const stop = (): void => {
    for (const worker of workers) worker.order({ type: "stop", interrupted: interrupt.aborted });
  };
  try {
    await watch(
      false,
      plan.ramp * 1000 + SEATING_PATIENCE_MS,
      Promise.all(workers.map(({ seated }) => seated)),
    );
    if (ledger.tables === 0 || interrupt.aborted) {
      stop();
    } else {
      began = performance.now();
      for (const worker of workers) worker.order({ type: "measure" });
      await watch(true, plan.duration * 1000, allStopped, () => {
        seconds = (performance.now() - began) / 1000;
        stop();
      });
    }
    if (!(await within(WORKER_PATIENCE_MS, allStopped))) ledger.error("worker-failed");
    return ledger.report(seconds, interrupt.aborted);
  } finally {
    await Promise.all(workers.map((worker) => worker.end()));
  }
}
