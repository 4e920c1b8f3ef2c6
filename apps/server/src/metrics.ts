import { monitorEventLoopDelay } from "node:perf_hooks";
import { SERVER_TROUBLE } from "@matchtable/protocol";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export const BUCKET_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];
const LAG_SAMPLE_MS = 100;
/** With thousands of clients, these would hold up every table at each scrape. */
const COUNTING_EVERY_SOCKET = [
  "process_open_fds",
  "nodejs_active_handles",
  "nodejs_active_handles_total",
  "nodejs_active_resources",
  "nodejs_active_resources_total",
];

/** The Prometheus figures of one server process. */
export class Metrics {
  readonly registry = new Registry();
  readonly #lag = monitorEventLoopDelay({ resolution: LAG_SAMPLE_MS });
  readonly #registers = [this.registry];

  readonly tables = this.#gauge("matchtable_tables", "Tables with a room in this process");
  readonly clients = this.#gauge("matchtable_clients", "Connected players and spectators");
  readonly moves = new Counter({
    name: "matchtable_moves_total",
    help: "Accepted moves",
    registers: this.#registers,
  });
  readonly refusals = new Counter({
    name: "matchtable_refusals_total",
    help: "Refused intents and requests",
    labelNames: ["code"],
    registers: this.#registers,
  });
  readonly moveSeconds = this.#histogram("matchtable_move_seconds", "From receiving a move to publishing it");
  readonly commitSeconds = this.#histogram(
    "matchtable_commit_seconds",
    "From asking the store to having it durable",
  );

  constructor() {
    // Prometheus sees no increase in a series that starts at 1, so an alert would miss the first of these.
    for (const code of SERVER_TROUBLE) this.refusals.inc({ code }, 0);
    this.#lag.enable();
    this.#gauge("matchtable_event_loop_lag_seconds", "99th percentile since the last scrape", () => {
      const lagMs = Math.max(0, this.#lag.percentile(99) / 1e6 - LAG_SAMPLE_MS);
      this.#lag.reset();
      return lagMs / 1000;
    });
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: LAG_SAMPLE_MS });
    for (const name of COUNTING_EVERY_SOCKET) this.registry.removeSingleMetric(name);
  }

  /** How many moves so far took at most each of `BUCKET_SECONDS`, and last how many there were. */
  async moveCounts(): Promise<number[]> {
    const { values } = await this.moveSeconds.get();
    return values.filter(({ labels }) => "le" in labels).map(({ value }) => value);
  }

  close(): void {
    this.#lag.disable();
  }

  #gauge(name: string, help: string, read?: () => number): Gauge {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.#registers,
      collect: () => read && gauge.set(read()),
    });
    return gauge;
  }

  #histogram(name: string, help: string): Histogram {
    return new Histogram({ name, help, buckets: BUCKET_SECONDS, registers: this.#registers });
  }
}
