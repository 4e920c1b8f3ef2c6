import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { aborted } from "node:util";
import { endChild, startChild } from "./child-processes.ts";
import { type Plan, shareOf } from "./plan.ts";
import type { Report, TimelinePoint } from "./report/report.ts";
import { ReportBuilder } from "./report/report-builder.ts";
import { fetchMetrics } from "./server-metrics.ts";
import type { FromWorker, ToWorker } from "./worker/main.ts";

const POINT_MS = 1000;
/** How much longer than its ramp the seating may take before the measurement starts regardless. */
const SEATING_TIMEOUT_MS = 120_000;
/** How long a worker may say nothing, once it has been told to stop. It sends a tally ten times a second. */
const SILENCE_MS = 30_000;
const END_TIMEOUT_MS = 5000;

/** The parent's side of one worker process. Its promises also resolve if the process ends. */
class Worker {
  readonly seated: Promise<void>;
  readonly stopped: Promise<void>;
  readonly audited: Promise<void>;
  heardAt = performance.now();
  readonly #child: ChildProcess = startChild("worker");
  readonly #listening: Promise<void>;

  constructor(plan: Plan, index: number, builder: ReportBuilder, interrupt: AbortSignal) {
    this.#listening = this.#received("listening");
    this.seated = this.#received("seated");
    this.stopped = this.#received("stopped");
    this.audited = this.#received("audited");
    let finished = false;
    this.#child.on("message", (message: FromWorker) => {
      if (message.type !== "listening") builder.add(index, message.tally);
      finished ||= message.type === "audited";
      this.heardAt = performance.now();
    });
    this.#child.once("exit", () => {
      // Ctrl-C ends a worker that is still loading.
      if (!finished && !interrupt.aborted) builder.error("worker-failed");
    });
    this.send({ type: "seat", plan: shareOf(plan, index) });
  }

  send(message: ToWorker): void {
    void this.#listening.then(() => this.#child.send(message));
  }

  end(): Promise<void> {
    return endChild(this.#child, END_TIMEOUT_MS);
  }

  #received(type: FromWorker["type"]): Promise<void> {
    return new Promise((resolve) => {
      this.#child.on("message", (message: FromWorker) => message.type === type && resolve());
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
  onPoint: (point: TimelinePoint) => void,
): Promise<Report> {
  const builder = new ReportBuilder(plan);
  const interrupted = aborted(interrupt, builder);
  const workers = Array.from(
    { length: plan.processes },
    (_, index) => new Worker(plan, index, builder, interrupt),
  );
  const allStopped = Promise.all(workers.map(({ stopped }) => stopped));

  /** Adds a point to the timeline every second until `event`, for at most `ms`. `atEnd` does not wait for the server's metrics. */
  async function watch(
    measured: boolean,
    ms: number,
    event: Promise<unknown>,
    atEnd?: () => void,
  ): Promise<void> {
    const ended = within(ms, Promise.race([event, interrupted])).then(atEnd);
    for (let last = false; !last; ) {
      // The last point may cover more, since a fraction of a second would chart as a spike.
      const left = ms - (performance.now() - began);
      last = await within(left < POINT_MS * 1.5 ? left + POINT_MS : POINT_MS, ended);
      onPoint(builder.addPoint(measured, await fetchMetrics(plan.url, plan.adminToken)));
    }
  }

  /** A worker limits each of its own waits, so only one that has fallen silent is given up. */
  async function untilAll(stage: "stopped" | "audited"): Promise<boolean> {
    const reach = async (worker: Worker): Promise<boolean> => {
      while (!(await within(POINT_MS, worker[stage])))
        if (performance.now() - worker.heardAt > SILENCE_MS) return false;
      return true;
    };
    return (await Promise.all(workers.map(reach))).every(Boolean);
  }

  let began = performance.now();
  let seconds = 0;
  const stop = (): void => {
    for (const worker of workers) worker.send({ type: "stop", interrupted: interrupt.aborted });
  };
  try {
    await watch(
      false,
      plan.ramp * 1000 + SEATING_TIMEOUT_MS,
      Promise.all(workers.map(({ seated }) => seated)),
    );
    if (builder.tables + builder.guests === 0 || interrupt.aborted) {
      stop();
    } else {
      began = performance.now();
      for (const worker of workers) worker.send({ type: "measure" });
      await watch(true, plan.duration * 1000, allStopped, () => {
        seconds = (performance.now() - began) / 1000;
        stop();
      });
    }
    const stopped = await untilAll("stopped");
    // Only now, so that the server's figures leave out what the audit costs it.
    for (const worker of workers) worker.send({ type: "audit" });
    if (!stopped || !(await untilAll("audited"))) builder.error("worker-failed");
    return builder.report(seconds, interrupt.aborted);
  } finally {
    await Promise.all(workers.map((worker) => worker.end()));
  }
}
