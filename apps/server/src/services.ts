import type { Logger } from "pino";
import type { Metrics } from "./metrics.ts";
import type { OperatorState } from "./operator-state.ts";
import type { Settings } from "./settings.ts";
import type { Store } from "./store/store.ts";

/** What one server process shares among its tables and routes. */
export interface Services {
  readonly settings: Settings;
  readonly store: Store;
  /** Never give it a move, a view, a seed, a token or a person's text. */
  readonly log: Logger;
  /** Absent without ADMIN_TOKEN, since nobody could read them. */
  readonly metrics?: Metrics;
  readonly operator: OperatorState;
  /** The wall-clock time at which this process started serving. */
  readonly startedAt: number;
  readonly newSeed: () => string;
}
