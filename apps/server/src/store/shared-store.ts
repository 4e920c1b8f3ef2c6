import type { Store } from "./store.ts";

/** The store did not answer. The message is safe to log: it holds no credential and no entry. */
export class StoreUnavailable extends Error {}

/** A store that other processes may be using too. */
export interface SharedStore extends Store {
  /**
   * Makes this process the table's only writer: any other's append is a `Conflict` from then on. So what
   * `load` gives next is complete, even if a dying or frozen process still has a write on its way.
   */
  takeOver(code: string): Promise<void>;
  /** Those of `codes` that another process has taken over since this one did. */
  takenOver(codes: readonly string[]): Promise<string[]>;
}

export function isShared(store: Store): store is SharedStore {
  return "takeOver" in store;
}
