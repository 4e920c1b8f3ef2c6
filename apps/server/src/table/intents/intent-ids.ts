import type { AppliedEntry } from "../log/replay-log.ts";

/** How many of each person's intent ids outlive their match. */
const CARRIED = 32;
/** A checkpoint keeps the ids of this many entries, and each person's latest. */
const CHECKPOINTED = 2000;

/** One person's ids, each with its entry's seq, and how many more there were. */
interface Accepted {
  readonly ids: Map<string, number>;
  readonly forgotten: number;
}

export type SavedIds = Map<string, Accepted>;

/** The ids of accepted intents, so that a repeat gets the first reply and is not played twice. */
export class IntentIds {
  #byMember: SavedIds = new Map();

  find(member: string, id: string): number | undefined {
    return this.#byMember.get(member)?.ids.get(id);
  }

  count(member: string): number {
    const accepted = this.#byMember.get(member);
    return accepted ? accepted.ids.size + accepted.forgotten : 0;
  }

  /** What the next lobby's opening entry carries over. */
  recent(): [string, string, number][] {
    return [...this.#byMember].flatMap(([member, { ids }]) =>
      [...ids].slice(-CARRIED).map(([id, seq]): [string, string, number] => [member, id, seq]),
    );
  }

  /** For a checkpoint at entry `now`. */
  save(now: number): SavedIds {
    const saved: SavedIds = new Map();
    for (const [member, { ids }] of this.#byMember) {
      const kept = new Map<string, number>();
      let left = ids.size;
      ids.forEach((seq, id) => {
        if (--left === 0 || seq > now - CHECKPOINTED) kept.set(id, seq);
      });
      saved.set(member, { ids: kept, forgotten: this.count(member) - kept.size });
    }
    return saved;
  }

  restore(saved: SavedIds): void {
    this.#byMember = saved;
  }

  note({ entry, state }: AppliedEntry): void {
    if (entry.type === "open") {
      this.#byMember.clear();
      for (const [member, id, seq] of entry.accepted) this.#add(member, id, seq);
    }
    if (entry.by !== undefined && entry.id !== undefined) this.#add(entry.by, entry.id, state.seq);
    if (entry.type === "arrange" && entry.dismiss) this.#byMember.delete(entry.dismiss);
  }

  #add(member: string, id: string, seq: number): void {
    const accepted = this.#byMember.get(member);
    if (accepted) accepted.ids.set(id, seq);
    else this.#byMember.set(member, { ids: new Map([[id, seq]]), forgotten: 0 });
  }
}
