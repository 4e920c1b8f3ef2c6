import type { ServerAnnouncement } from "@matchtable/protocol";

/** What the operator has told this process. None of it is stored, so a restart ends it. */
export class OperatorState {
  newTables = true;
  announcement: ServerAnnouncement | undefined;
  /** Each empties a cache that may hold something of an erased table. */
  readonly caches: { clear(): void }[] = [];

  clearCaches(): void {
    for (const cache of this.caches) cache.clear();
  }
}
