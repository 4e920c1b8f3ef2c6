import type { AppliedEntry } from "../log/replay-log.ts";

/** How many of each person's intent ids outlive their match. */
const CARRIED = 32;

/** The ids of accepted intents, so that a repeat gets the first reply and is not played twice. */
export class IntentIds {
  readonly #byMember = new Map<string, Map<string, number>>();

  find(member: string, id: string): number | undefined {
    return this.#byMember.get(member)?.get(id);
  }

  count(member: string): number {
    return this.#byMember.get(member)?.size ?? 0;
  }

  /** What the next lobby's opening entry carries over. */
  recent(): [string, string, number][] {
    return [...this.#byMember].flatMap(([member, ids]) =>
      [...ids].slice(-CARRIED).map(([id, seq]): [string, string, number] => [member, id, seq]),
    );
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
    const ids = this.#byMember.get(member);
    if (ids) ids.set(id, seq);
    else this.#byMember.set(member, new Map([[id, seq]]));
  }
}
