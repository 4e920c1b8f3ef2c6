import type { ChatLine } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Services } from "../../services.ts";
import type { Presence } from "../clock/presence.ts";
import type { SeatRequests } from "../lobby/seat-requests.ts";
import type { Change, Stamp } from "../log/entry.ts";
import type { TableState } from "../log/state.ts";
import type { IntentIds } from "./intent-ids.ts";
import type { Quotas } from "./quotas.ts";

/** What intents and requests may read of a table. */
export interface TableContext {
  readonly state: TableState;
  readonly presence: Presence;
  readonly intentIds: IntentIds;
  readonly quotas: Quotas;
  readonly seatRequests: SeatRequests;
  readonly services: Services;
}

/** And how they change it. */
export interface LiveTable extends TableContext {
  readonly reactions: { add(line: ChatLine, sender: Omit<Stamp, "at">): Promise<number | Refusal> };
  /**
   * Runs `job` when all before it are done, though the players' jobs pass a spectator's. An exception is a bug,
   * and suspends this table alone.
   */
  enqueue<Answer>(job: () => Answer | Promise<Answer>, forSpectator?: boolean): Promise<Answer | Refusal>;
  /** Tells everyone of a change that is not logged. */
  publish(): void;
  /** Applies, stores and publishes a change, and resolves to its seq. Only from inside a job. */
  commit(change: Change, sender?: Omit<Stamp, "at">): Promise<number | Refusal>;
}
