import type { TableIntentInput, TableSnapshot } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import { people } from "../../messages/people.ts";

export interface HostAction {
  readonly label: string;
  readonly intent: TableIntentInput;
}

/** What the host can do about a person. */
export function personActions(
  state: TableSnapshot,
  member: string,
  connected: boolean,
): readonly HostAction[] {
  if (member === state.host) return [];
  const remove: HostAction = { label: people.removePerson, intent: { type: "removePerson", member } };
  return connected ? [{ label: people.makeHost, intent: { type: "makeHost", member } }, remove] : [remove];
}

/** What the host can do about a seat and whoever holds it. */
export function seatActions(state: TableSnapshot, seat: Seat): readonly HostAction[] {
  const info = state.seats[seat];
  if (!info) return [];
  const { member, bot, connected } = info;
  const about = member && !bot ? personActions(state, member, connected) : [];
  if (state.status !== "playing" || (connected && !bot)) return about;

  const giveTo = (to: string, label: string): HostAction => ({
    label,
    intent: { type: "giveSeatToPerson", seat, member: to },
  });
  const others = state.watchers.filter(
    (watcher) => !state.seats.some((held) => held.member === watcher.member),
  );
  return [
    ...(bot ? [] : [{ label: people.giveToBot, intent: { type: "giveSeatToBot", seat } } as const]),
    ...(bot && member ? [giveTo(member, people.handBack)] : []),
    ...others.map((watcher) => giveTo(watcher.member, people.giveTo(watcher.name))),
    ...about,
  ];
}
