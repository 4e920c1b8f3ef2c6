import type { GameTypes } from "@matchtable/rules";

/** What has just happened, for animation and sound. */
export interface LatestEvents<T extends GameTypes> {
  /** Changes with every step, rejoin or jump. */
  readonly id: number;
  /** Empty after a rejoin or a jump, when the view should simply appear. */
  readonly events: readonly T["event"][];
}
