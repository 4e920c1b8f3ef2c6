import type { TableSnapshot } from "@matchtable/protocol";

export interface Person {
  readonly member: string;
  readonly name: string;
  readonly muted: boolean;
  readonly connected?: boolean;
}

/** Undefined for a spectator who has gone, or who is in a crowd too large to be listed. */
export function personAt({ seats, watchers }: TableSnapshot, member: string): Person | undefined {
  const watcher = watchers.find((other) => other.member === member);
  if (watcher) return { ...watcher, connected: true };
  const seat = seats.find((other) => other.member === member);
  // With a bot in it, a seat counts as connected wherever its owner is.
  return seat && { member, name: seat.name, muted: seat.muted, connected: seat.connected && !seat.bot };
}

/** True only if it is certain. */
export function hostIsAway(state: TableSnapshot): boolean {
  const host = personAt(state, state.host);
  return host ? !host.connected : state.spectators === state.watchers.length;
}

/** Whether no other person has a seat. */
export function isAlone({ seats }: Pick<TableSnapshot, "seats">, member: string): boolean {
  return seats.every((seat) => (seat.member ?? member) === member);
}
